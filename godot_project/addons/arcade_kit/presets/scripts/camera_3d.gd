extends Camera3D
## Follows the hero until the level has a camera of its own, and stays when he dies.

const _FIGHTER := preload("fighter_3d.gd")
const _GROUP := &"_arcade_kit_cameras_3d"

@export var hero: _FIGHTER
## How fast it catches up with him.
@export_range(0.1, 60, 0.1) var briskness := 5.0
## Shown while this camera is in use, until the hero meets a floor.
@export var ground: Node3D

var _from_hero := Vector3.ZERO
var _has_floor := false
var _ground_height := 0.0


func _ready() -> void:
	add_to_group(_GROUP)
	set_physics_process(false)
	get_tree().node_added.connect(_on_node_added)
	if hero and hero.stats:
		hero.stats.died.connect(_stay_behind, CONNECT_DEFERRED)
	# By then the rest of the level is there, and a spawner has placed the hero.
	_begin.call_deferred()


func _physics_process(delta: float) -> void:
	if is_instance_valid(hero) and hero.is_inside_tree():
		var goal := hero.global_position + _from_hero
		global_position = global_position.lerp(goal, 1.0 - exp(-briskness * delta))
	if not _has_living_hero(self):
		_hand_over()
	_show_ground()


func _begin() -> void:
	if not is_inside_tree() or not is_instance_valid(hero):
		return
	var place := global_transform
	_from_hero = global_position - hero.global_position
	top_level = true
	global_transform = place
	reset_physics_interpolation()
	set_physics_process(true)
	for camera in get_viewport().find_children("*", "Camera3D", true, false):
		_give_way(camera.get_instance_id())
	_show_ground()


func _on_node_added(node: Node) -> void:
	if node is Camera3D:
		_give_way.call_deferred(node.get_instance_id())


# By id, since the other may be freed before a deferred call.
func _give_way(id: int) -> void:
	var other := instance_from_id(id) as Camera3D
	if other == null or other.is_in_group(_GROUP) or not is_inside_tree() or not current:
		return
	if other.get_viewport() == get_viewport():
		other.make_current()


func _stay_behind() -> void:
	if not is_inside_tree() or not is_instance_valid(hero) or get_parent() != hero:
		return
	# Beside the scene's root, it would outlast the scene.
	if hero != get_tree().current_scene:
		var was_current := current
		reparent(hero.get_parent())
		if was_current:
			make_current()


# To the camera of the next hero, once there is one.
func _hand_over() -> void:
	for next: Camera3D in get_tree().get_nodes_in_group(_GROUP):
		if next.get_viewport() == get_viewport() and _has_living_hero(next):
			if current:
				next.make_current()
			if not is_instance_valid(hero):
				queue_free()
			return


func _has_living_hero(camera: Node) -> bool:
	var followed: Variant = camera.get(&"hero")
	if not is_instance_valid(followed):
		return false
	var stats := (followed as _FIGHTER).stats
	return not (is_instance_valid(stats) and stats.is_dead())


func _show_ground() -> void:
	if not is_instance_valid(ground):
		return
	if is_instance_valid(hero):
		_has_floor = hero.has_met_floor
		# A little lower, so that it hides no floor that is only a mesh.
		_ground_height = hero.ground_height - 0.02
	ground.visible = current and not _has_floor
	ground.global_transform = Transform3D(
		Basis.IDENTITY, Vector3(global_position.x, _ground_height, global_position.z)
	)
