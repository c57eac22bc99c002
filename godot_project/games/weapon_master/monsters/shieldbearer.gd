extends Monster
## Hides behind a shield, except as he strikes and rests. The weapon that it is weak to breaks it.

const SHIELD_OFFSET := 20.0

## His defence behind the shield.
@export var guard: CombatDefence
## His defence while it is lowered. Once it is broken he has none.
@export var lowered_guard: CombatDefence
@export var break_sound: AudioStream

var _is_broken := false

@onready var _shield: Sprite2D = %Shield


func feel_blow(fit: String) -> void:
	super(fit)
	if fit == "weak" and not _is_broken:
		_break_shield()


func _face_hero() -> void:
	super()
	if not _is_broken:
		_shield.position.x = facing * SHIELD_OFFSET
		_shield.flip_h = facing < 0.0


func _enter(next: State, animation: StringName, seconds: float) -> void:
	if not _is_broken:
		var is_lowered := next == State.STRIKE or (next == State.REST and state == State.STRIKE)
		stats.defence = lowered_guard if is_lowered else guard
		_shield.show_behind_parent = is_lowered
		_shield.position.x = facing * SHIELD_OFFSET * (-0.5 if is_lowered else 1.0)
		_shield.visible = next != State.DEAD
	super(next, animation, seconds)


func _break_shield() -> void:
	_is_broken = true
	stats.defence = null
	_wants.refresh()
	Sound.play(break_sound)
	var flight := create_tween().set_parallel()
	flight.tween_property(_shield, "position", Vector2(-facing * 60.0, -70.0), 0.5)
	flight.tween_property(_shield, "rotation", -facing * TAU, 0.5)
	flight.tween_property(_shield, "modulate:a", 0.0, 0.2).set_delay(0.3)
