extends Sprite2D
## A spark of stolen life, or a coin, which flies to the hero.

const ACCELERATION := 1500.0
const DRAG := 4.0
const CAUGHT_WITHIN := 14.0
const CHEST := Vector2(0, -26)

## As it arrives.
@export var sound: AudioStream

var _velocity := Vector2.from_angle(randf_range(-PI, 0.0)) * 220.0

@onready var _hero := get_tree().get_first_node_in_group(&"hero") as Hero


func _ready() -> void:
	set_physics_process(_hero != null)


func _physics_process(delta: float) -> void:
	var way := _hero.global_position + CHEST - global_position
	_velocity += (way.normalized() * ACCELERATION - _velocity * DRAG) * delta
	position += _velocity * delta
	if way.length() < CAUGHT_WITHIN:
		Sound.play(sound, 0.1)
		queue_free()
