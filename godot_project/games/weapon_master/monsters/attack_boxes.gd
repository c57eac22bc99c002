@tool
extends Node2D
## Draws a monster's attacks in the editor: in its own scene, and elsewhere while it is selected.
##
## A filled box is where a strike begins, and an empty one where its lunge ends. A ring is where a
## missile starts. The key under its feet has the numbers that the attacks have in the Inspector.

const COLOURS: Array[Color] = [
	Color("ff5a5a"),
	Color("ffbb3d"),
	Color("62b5f2"),
	Color("b0e070"),
	Color("ff6fb5"),
	Color("5fd6b8"),
	Color("c08cff"),
	Color("f8f5f0"),
]
const LISTS: Dictionary[StringName, String] = {&"attacks": "Attack", &"rage_attacks": "Rage"}
const PATH_STEPS := 12
const MISSILE_ARROW := 36.0
const KEY_TOP := 30.0
const KEY_ROW := 9.0
## The key is drawn large and shrunk, so that it is sharp when zoomed in.
const KEY_ZOOM := 4.0

## What it draws: for each attack its title, box, lunge path and missiles, as the sprite faces.
var figures: Array[Dictionary] = []

var _monster: Node


func _init(monster: Node = null) -> void:
	_monster = monster
	name = &"AttackBoxes"
	z_index = 100
	texture_filter = TEXTURE_FILTER_LINEAR


# No signal tells of every edit, undo and flip, so it compares.
func _process(_delta: float) -> void:
	var now: Array[Dictionary] = []
	if _is_wanted():
		now = _measure_all()
	if now != figures:
		figures = now
		queue_redraw()


func _draw() -> void:
	var boxes: Array[Rect2] = []
	for index in figures.size():
		var colour := COLOURS[index % COLOURS.size()]
		_draw_figure(figures[index], colour, boxes.count(figures[index].box))
		boxes.append(figures[index].box)
		_draw_title(figures[index].title, index, colour)


func _is_wanted() -> bool:
	if not is_instance_valid(_monster):
		return false
	if _monster == get_tree().edited_scene_root:
		return true
	# By name, since an export has no such class.
	var selection: Object = Engine.get_singleton(&"EditorInterface").call(&"get_selection")
	for node: Node in selection.call(&"get_selected_nodes"):
		if node == _monster or _monster.is_ancestor_of(node):
			return true
	return false


func _measure_all() -> Array[Dictionary]:
	var found: Array[Dictionary] = []
	var sprite := _monster.get_node_or_null(^"%Sprite")
	var mirror := Vector2(-1.0 if sprite and sprite.get(&"flip_h") else 1.0, 1.0)
	for list in LISTS:
		var attacks: Array = _monster.get(list) if _monster.get(list) else []
		for index in attacks.size():
			if attacks[index] is MonsterAttack:
				found.append(_measure(attacks[index], "%s %d" % [LISTS[list], index], mirror))
	return found


func _measure(attack: MonsterAttack, title: String, mirror: Vector2) -> Dictionary:
	var missiles := PackedVector2Array()
	var ways := PackedFloat32Array()
	if attack.missile:
		for side: float in [1.0, -1.0] if attack.both_ways else [1.0]:
			missiles.append(attack.missile_offset * mirror * Vector2(side, 1.0))
			ways.append(mirror.x * side)
	# These two go to where the hero is, which the editor cannot show.
	if attack.dives:
		title += ", dives"
	if attack.eruption:
		title += ", erupts"
	var box := Rect2(attack.hit_box.position * mirror, attack.hit_box.size * mirror).abs()
	return {
		title = title,
		box = box if attack.hit_box.has_area() else Rect2(),
		path = _trace_lunge(attack, mirror),
		missiles = missiles,
		ways = ways,
	}


# Over level ground.
func _trace_lunge(attack: MonsterAttack, mirror: Vector2) -> PackedVector2Array:
	var path := PackedVector2Array()
	if attack.dives or attack.lunge * attack.strike_seconds == Vector2.ZERO:
		return path
	var gravity: float = ProjectSettings.get_setting("physics/2d/default_gravity")
	for step in PATH_STEPS + 1:
		var seconds := attack.strike_seconds * step / PATH_STEPS
		var point := attack.lunge * mirror * seconds
		if not _monster.get(&"hover"):
			point.y = minf(point.y + gravity * seconds * seconds / 2.0, 0.0)
		path.append(point)
	return path


# The outline of a box that earlier attacks have too goes inside theirs, which it would hide.
func _draw_figure(figure: Dictionary, colour: Color, twins: int) -> void:
	var box: Rect2 = figure.box
	var path: PackedVector2Array = figure.path
	if box.has_area():
		draw_rect(box, Color(colour, 0.0 if twins else 0.12))
		draw_rect(box.grow(-twins), colour, false, 1.0)
	if path:
		var line := Transform2D(0.0, box.get_center()) * path
		draw_polyline(line, colour, 0.6)
		_draw_head(line[-1], line[-2].direction_to(line[-1]), colour)
		if box.has_area():
			draw_rect(Rect2(box.position + path[-1], box.size), colour, false, 0.5)
	for index: int in figure.missiles.size():
		var start: Vector2 = figure.missiles[index]
		var way := Vector2(figure.ways[index], 0.0)
		draw_circle(start, 3.0, colour, false, 1.0)
		draw_dashed_line(start, start + way * MISSILE_ARROW, colour, 0.6, 3.0)
		_draw_head(start + way * MISSILE_ARROW, way, colour)


func _draw_head(tip: Vector2, way: Vector2, colour: Color) -> void:
	var back := way * -4.0
	draw_polyline([tip + back.rotated(0.5), tip, tip + back.rotated(-0.5)], colour, 0.6)


func _draw_title(title: String, row: int, colour: Color) -> void:
	var font := ThemeDB.fallback_font
	var size := int(7.0 * KEY_ZOOM)
	draw_set_transform(Vector2(-14.0, KEY_TOP + row * KEY_ROW), 0.0, Vector2.ONE / KEY_ZOOM)
	draw_string_outline(
		font, Vector2.ZERO, title, HORIZONTAL_ALIGNMENT_LEFT, -1, size, 8, Color.BLACK
	)
	draw_string(font, Vector2.ZERO, title, HORIZONTAL_ALIGNMENT_LEFT, -1, size, colour)
	draw_set_transform(Vector2.ZERO)
