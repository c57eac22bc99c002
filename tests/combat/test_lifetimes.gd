extends "combat_case.gd"
## What the kit holds the last reference to goes in its time, and its script may then do anything.

## It reads and changes the kit's nodes as it goes.
const LAST_WORDS := """extends %s
var nodes := []
var said := []
func _notification(what: int) -> void:
	if what == NOTIFICATION_PREDELETE:
		nodes[0].heal(1)
		said.append([nodes[0].health, nodes[1].active])
"""

const NOSY := """extends CombatHitbox2D
var asked := []
func _get(property: StringName) -> Variant:
	asked.append(property)
	return null
"""

var stats
var sword
var said = []


func _ready():
	super()
	stats = fighter()
	sword = make("CombatHitbox2D")


func mortal(base):
	var script = GDScript.new()
	script.source_code = LAST_WORDS % base
	script.reload()
	var made = script.new()
	made.nodes = [stats, sword]
	made.said = said
	return made


func test_a_statuss_source_or_resource_may_use_the_stats_as_it_goes():
	var blank = stats.get_state()
	var endings = [
		stats.advance.bind(9.0),
		stats.remove_status.bind(&""),
		stats.apply_status.bind(CombatStatus.new()),
		stats.set_state.bind(blank),
		stats.set_status_stacks.bind({}),
		stats.take_damage.bind(999),
	]
	for ending in endings:
		said.clear()
		stats.apply_status(mortal("CombatStatus"), mortal("RefCounted"))
		same(said.size(), 0)
		ending.call()
		same(said.size(), 2, str(ending))
		stats.set_state(blank)


## In a release export a function holds its temporary values until it returns.
func hand_out_mortals(fire, blow):
	blow.statuses = [mortal("CombatStatus")]
	stats.defence = mortal("CombatDefence")
	stats.hit_filter = check.bind(mortal("RefCounted"))
	sword.hit = mortal("CombatHit")
	fire.tick_hit = mortal("CombatHit")


func test_so_may_whatever_a_property_lets_go_of():
	var fire = burn()
	var blow = hit(1)
	hand_out_mortals(fire, blow)
	stats.defence = null
	same(said.size(), 1, "defence:")
	stats.hit_filter = Callable()
	same(said.size(), 2, "hit_filter:")
	sword.hit = null
	same(said.size(), 3, "hit:")
	fire.tick_hit = null
	same(said.size(), 4, "tick_hit:")
	blow.statuses = []
	same(said.size(), 5, "statuses:")


func test_no_script_runs_while_a_hitbox_works():
	var script = GDScript.new()
	script.source_code = NOSY
	script.reload()
	var box = script.new()
	box.hit = hit(1)
	add_child(box)
	box.active = false
	box.active = true
	box.advance(0.5)
	await frames(3)
	same(box.asked, [])


func plague():
	var made = status(&"plague", {tick_hit = hit(1)})
	made.tick_hit.statuses.append(made)
	return made


func test_a_status_whose_tick_applies_it_again_runs_on_and_is_then_freed():
	stats.apply_status(plague())
	var weak = weakref(stats.get_statuses()[0])
	await frames(3)
	stats.advance(10.0)
	same(stats.health, 90)
	stats.remove_status(&"plague")
	await frames(3)
	check(weak.get_ref() == null, "it leaked")


func test_such_a_circle_stays_whole_while_any_part_of_it_is_held():
	var bite = plague().tick_hit
	var shared = status(&"weak")
	bite.statuses.append(shared)
	await frames(3)
	check(bite.statuses[0].tick_hit == bite)
	var weak = weakref(bite)
	bite = null
	await frames(3)
	check(weak.get_ref() == null, "it leaked")
	same(Performance.get_custom_monitor("Arcade Kit/Busy nodes"), 0)
