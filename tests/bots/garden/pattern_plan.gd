extends "plan.gd"
## Plants every kind of guard in one fixed pattern, and never looks at tonight's raids.

## They take turns at the places. A crop grows in a place until its guard is on offer.
const GUARDS := [
	"Deadly Nightshade", "Space Snapper", "Glowbell", "Hammer Plant", "Prickle", "Sundew"
]

## One tile in this many has a guard.
var spacing := 5


func _post_guards(garden):
	var planter = garden.get_node("Planter")
	var places = soil.filter(func(cell): return (cell.x + 2 * cell.y) % spacing == 0)
	for turn in places.size():
		var seed_index = seed_named(garden, GUARDS[turn % GUARDS.size()])
		if planter.is_at_hand(seed_index):
			guards[places[turn]] = seed_index
