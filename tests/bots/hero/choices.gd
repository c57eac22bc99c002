extends RefCounted
## What the hero's bot chooses between fights: upgrades, pick-ups, chests and doors.

const Eyes := preload("eyes.gd")

var _hero
var _dice: RandomNumberGenerator
var _is_thoughtful: bool
var _fights_by_choice: bool
var _legs
var _door_luck := 0


func _init(hero, dice, is_thoughtful, fights_by_choice):
	_hero = hero
	_dice = dice
	_is_thoughtful = is_thoughtful
	_fights_by_choice = fights_by_choice


func enter_room(legs):
	_legs = legs
	_door_luck = _dice.randi()


func choose_card(picker, favourites):
	var cards = picker.get_node("%Cards").get_children().filter(func(card): return card.visible)
	var any = cards[_dice.randi() % cards.size()]
	for title in favourites if _is_thoughtful else []:
		var found = cards.filter(func(card): return card.get_node("%Name").text == title)
		if found:
			return found[0]
	return any


## It keeps to [param errand], once that is in sight.
func choose_errand(errand):
	var tree = _hero.get_tree()
	var is_near = func(node): return absf(node.global_position.x - _hero.position.x) < Eyes.VIEW
	var wanted = []
	if _hero.stats.get_health_ratio() < 0.85:
		wanted += tree.get_nodes_in_group("pickups").filter(is_near)
	if _is_thoughtful:
		var stands = func(node):
			return node.collision_layer != 0 if node is StaticBody2D else not node.is_taken
		var walls = tree.get_nodes_in_group("cracked_walls").filter(stands)
		var secrets = walls if walls else tree.get_nodes_in_group("chests").filter(stands)
		wanted += secrets.filter(func(node): return is_same(node, errand) or is_near.call(node))
	wanted = wanted.filter(_can_reach)
	return wanted[0] if wanted else _choose_door()


func _can_reach(node):
	var place = _legs.map.place_under(node.global_position)
	return place != null and not _legs.map.route(_legs.here, place).is_empty()


func _choose_door():
	var doors = _hero.get_tree().get_nodes_in_group("doors").filter(func(door): return door.is_open)
	if doors.is_empty():
		return null
	var liking = []
	if not _fights_by_choice:
		liking = ["rest", "trial", "fight"]
	elif _is_thoughtful and _hero.stats.get_health_ratio() < 0.6:
		liking = ["rest", "trial", "fight"]
	for kind in liking:
		for door in doors:
			if door.kind == kind:
				return door
	return doors[_door_luck % doors.size()]
