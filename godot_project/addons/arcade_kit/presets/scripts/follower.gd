extends RefCounted
## What the 2D and the 3D camera share: it follows the hero until the level has a camera of its
## own, and stays when he dies.
##
## It goes by the names that both have, so that it compiles in an engine built without 3D.

var _camera: Node
var _type: String
var _group: StringName
var _show_ground: Callable
var _from_hero: Variant


## [param camera] has the properties "hero" and "briskness".
func _init(camera: Node, show_ground: Callable) -> void:
	_camera = camera
	_type = camera.get_class()
	_group = "_arcade_kit_cameras_" + _type.right(2).to_lower()
	_show_ground = show_ground


## For the camera's [method Node._ready].
func start() -> void:
	_camera.add_to_group(_group)
	_camera.set_physics_process(false)
	_camera.get_tree().node_added.connect(_on_node_added)
	var stats := _stats_of(_hero_of(_camera))
	if stats:
		stats.died.connect(_stay_behind, CONNECT_DEFERRED)
	# By then the rest of the level is there, and a spawner has placed the hero.
	_begin.call_deferred()


## For its [method Node._physics_process].
func follow(delta: float) -> void:
	var hero := _hero_of(_camera)
	if hero and hero.is_inside_tree():
		var goal: Variant = hero.get(&"global_position") + _from_hero
		var briskness: float = _camera.get(&"briskness")
		var weight := 1.0 - exp(-briskness * delta)
		_camera.set(&"global_position", lerp(_camera.get(&"global_position"), goal, weight))
	if not _has_living_hero(_camera):
		_hand_over()
	_show_ground.call()


func _begin() -> void:
	var hero := _hero_of(_camera)
	if not _camera.is_inside_tree() or hero == null:
		return
	var place: Variant = _camera.get(&"global_transform")
	_from_hero = _camera.get(&"global_position") - hero.get(&"global_position")
	_camera.set(&"top_level", true)
	_camera.set(&"global_transform", place)
	_camera.reset_physics_interpolation()
	_camera.set_physics_process(true)
	for other in _camera.get_viewport().find_children("*", _type, true, false):
		_give_way(other.get_instance_id())
	_show_ground.call()


func _on_node_added(node: Node) -> void:
	if node.is_class(_type):
		_give_way.call_deferred(node.get_instance_id())


# By id, since the other may be freed before a deferred call.
func _give_way(id: int) -> void:
	var other := instance_from_id(id) as Node
	if other == null or other.is_in_group(_group) or not _camera.is_inside_tree():
		return
	if _is_current() and _can_take_over(other):
		other.call(&"make_current")


func _stay_behind() -> void:
	var hero := _hero_of(_camera)
	if not _camera.is_inside_tree() or hero == null or _camera.get_parent() != hero:
		return
	# Beside the scene's root, it would outlast the scene.
	if hero != _camera.get_tree().current_scene:
		var was_current := _is_current()
		_camera.reparent(hero.get_parent())
		if was_current:
			_camera.call(&"make_current")


# To the camera of the next hero, once there is one.
func _hand_over() -> void:
	for next in _camera.get_tree().get_nodes_in_group(_group):
		if _can_take_over(next) and _has_living_hero(next):
			if _is_current():
				next.call(&"make_current")
			if _hero_of(_camera) == null:
				_camera.queue_free()
			return


func _is_current() -> bool:
	return _camera.call(&"is_current")


func _can_take_over(other: Node) -> bool:
	var is_disabled := other is Camera2D and not (other as Camera2D).enabled
	return not is_disabled and other.get_viewport() == _camera.get_viewport()


static func _has_living_hero(camera: Node) -> bool:
	var hero := _hero_of(camera)
	var stats := _stats_of(hero)
	return hero != null and not (stats and stats.is_dead())


static func _hero_of(camera: Node) -> Node:
	var hero: Variant = camera.get(&"hero")
	return hero if is_instance_valid(hero) else null


static func _stats_of(hero: Node) -> CombatStats:
	var stats: Variant = hero.get(&"stats") if hero else null
	return stats if is_instance_valid(stats) else null
