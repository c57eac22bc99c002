extends RefCounted
## What the screen showed one reaction time ago: stripes, flames, things on the move, and bubbles.

const LOOK_FRAMES := 3
## Half the screen's width in the room, and a little less.
const VIEW := 260.0
const LEVEL_WITH := 40.0
const FLAME_REACH := 10.0
const RUSH_SPEED := 150.0
## It expects every blow this long after its warning, give or take half its reaction time.
const USUAL_WARNING_FRAMES := 51

## Each as {from, to, source, may_turn, due}: the ground about to be hit, the x of what will hit it,
## and the frame at which it expects the blow.
var dangers = []
## Each as [position, velocity], with the position reckoned forward to now.
var movers = []
## The picture in each monster's bubble.
var bubbles = {}
var _reaction_frames: int
var _oversight: float
var _dice: RandomNumberGenerator
var _frame := 0
var _sights = []
var _overlooked = {}
var _last_places = {}
var _dues = {}


func _init(reaction_seconds, oversight, dice):
	_reaction_frames = roundi(reaction_seconds * 60.0)
	_oversight = oversight
	_dice = dice


func look(hero):
	_frame += 1
	if _frame % LOOK_FRAMES == 0:
		_sights.append(_take_in(hero))
	if _sights and _frame - _sights[0].frame >= _reaction_frames:
		var sight = _sights.pop_front()
		dangers = sight.dangers
		bubbles = sight.bubbles
		movers = sight.movers
		for mover in movers:
			mover[0] += mover[1] * _reaction_frames / 60.0
	else:
		for mover in movers:
			mover[0] += mover[1] / 60.0


func frames_until(danger):
	return danger.due - _frame


func _take_in(hero):
	var tree = hero.get_tree()
	var centre = hero.get_node("%Camera").get_screen_center_position().x
	var sight = {frame = _frame, dangers = [], movers = [], bubbles = {}, places = {}, missed = {}}
	sight.dues = {}
	for stripes in tree.get_nodes_in_group("danger"):
		if stripes.visible and absf(stripes.global_position.y - hero.ground_level) < LEVEL_WITH:
			var from = stripes.global_position.x
			_note_danger(sight, stripes.owner, from, from + stripes.size.x)
	for trap in tree.get_nodes_in_group("traps"):
		if absf(trap.position.x - centre) < VIEW:
			_watch_trap(sight, trap, hero)
	for missile in tree.get_nodes_in_group("missiles"):
		_note_mover(sight, missile, 0.0)
	for monster in tree.get_nodes_in_group("monsters"):
		if absf(monster.global_position.x - centre) > VIEW or not monster.can_process():
			continue
		if monster.get_node("%Bubble").visible:
			sight.bubbles[monster.get_instance_id()] = monster.get_node("%WantedIcon").texture
		if monster.get_node("%Danger").visible and monster.hover < 20.0:
			_note_mover(sight, monster, RUSH_SPEED)
	_last_places = sight.places
	_overlooked = sight.missed
	_dues = sight.dues
	return sight


func _watch_trap(sight, trap, hero):
	if trap.scene_file_path.ends_with("saw.tscn"):
		_note_mover(sight, trap.get_node("Hitbox"), 0.0)
	elif trap.scene_file_path.ends_with("vent.tscn"):
		var x = trap.position.x
		var is_level = absf(trap.position.y - hero.ground_level) < LEVEL_WITH
		if is_level and trap.get_node("Sprite").animation != &"cold":
			_note_danger(sight, trap, x - FLAME_REACH, x + FLAME_REACH)


func _note_danger(sight, node, from, to):
	if not _overlooks(sight, node):
		var source = node.global_position.x
		var due = _dues[node] if node in _dues else _guess_due(node)
		sight.dues[node] = due
		sight.dangers.append(
			{from = from, to = to, source = source, may_turn = node is CombatBoss, due = due}
		)


func _guess_due(node):
	var error = _dice.randf_range(-0.5, 0.5) * _reaction_frames
	if node is not Monster:
		return INF
	var extra = node.easy_extra_warning if Arcade.options.get("difficulty") == "easy" else 0.0
	return _frame + USUAL_WARNING_FRAMES + extra * 60.0 + error


func _note_mover(sight, node, least_speed):
	var place = node.global_position
	sight.places[node] = place
	var velocity = (place - _last_places.get(node, place)) * 60.0 / LOOK_FRAMES
	if absf(velocity.x) > least_speed and not _overlooks(sight, node):
		sight.movers.append([place, Vector2(velocity.x, 0.0)])


## Decided once for as long as the thing stays in sight.
func _overlooks(sight, node):
	sight.missed[node] = _overlooked[node] if node in _overlooked else _dice.randf() < _oversight
	return sight.missed[node]
