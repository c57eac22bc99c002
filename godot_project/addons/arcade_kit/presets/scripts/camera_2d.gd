extends Camera2D
## Follows the hero until the level has a camera of its own, and stays when he dies.

const _FIGHTER := preload("fighter_2d.gd")
const _FOLLOWER := preload("follower.gd")

@export var hero: _FIGHTER
## How fast it catches up with him.
@export_range(0.1, 60, 0.1) var briskness := 5.0
## Shown behind everything while this camera is in use.
@export var ground: CanvasLayer

var _follower := _FOLLOWER.new(self, _show_ground)


func _ready() -> void:
	_follower.start()


func _physics_process(delta: float) -> void:
	_follower.follow(delta)


func _show_ground() -> void:
	if is_instance_valid(ground):
		ground.visible = is_current()
