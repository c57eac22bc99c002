extends Camera3D
## Follows the hero until the level has a camera of its own. It stays in place when the hero dies.

const _FIGHTER := preload("fighter_3d.gd")
const _FOLLOWER := preload("follower.gd")

## The fighter that the camera follows.
@export var hero: _FIGHTER
## How fast the camera catches up with the hero. A higher value follows more closely.
@export_range(0.1, 60, 0.1) var briskness := 5.0
## The ground that is shown while this camera is current, until the hero is over a real floor.
@export var ground: Node3D

var _follower := _FOLLOWER.new(self, _show_ground)
var _has_floor := false
var _ground_height := 0.0


func _ready() -> void:
	_follower.start()


func _physics_process(delta: float) -> void:
	_follower.follow(delta)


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
