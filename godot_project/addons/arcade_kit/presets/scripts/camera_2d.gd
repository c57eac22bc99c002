extends Camera2D
## Follows the hero until the level has a camera of its own. It stays in place when the hero dies.

const _FIGHTER := preload("fighter_2d.gd")
const _FOLLOWER := preload("follower.gd")

## The fighter that the camera follows.
@export var hero: _FIGHTER
## How fast the camera catches up with the hero. A higher value follows more closely.
@export_range(0.1, 60, 0.1) var briskness := 5.0
## The background that is shown behind everything while this camera is current.
@export var ground: CanvasLayer

var _follower := _FOLLOWER.new(self, _show_ground)


func _ready() -> void:
	_follower.start()


func _physics_process(delta: float) -> void:
	_follower.follow(delta)


func _show_ground() -> void:
	if is_instance_valid(ground):
		ground.visible = is_current()
