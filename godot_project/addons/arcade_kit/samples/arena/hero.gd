extends "fighter.gd"
## Turns keys into moves. Whether one is allowed, and what it does, is up to the kit's nodes.

signal cast(bolt: Node2D)

const Bolt := preload("bolt.gd")

@export var bolt_scene: PackedScene
@export_range(0, 100, 1, "suffix:mana") var bolt_cost := 25.0
@export_range(0, 2, 0.01, "suffix:s") var roll_seconds := 0.35
@export_range(1, 5, 0.1, "suffix:x") var roll_speed := 2.2

var facing := Vector2.RIGHT

@onready var _mana: CombatPool = $Mana
@onready var _roll_cooldown: CombatPool = $RollCooldown
@onready var _arm: Node2D = $Arm
@onready var _moves: AnimationPlayer = $Moves


func _physics_process(_delta: float) -> void:
	if _moves.current_animation == &"roll":
		walk(facing * roll_speed)
		return
	var heading := Input.get_vector(&"sample_left", &"sample_right", &"sample_up", &"sample_down")
	walk(heading)
	if heading:
		facing = heading.normalized()


func _unhandled_input(event: InputEvent) -> void:
	if stats.is_dead() or _moves.is_playing():
		return
	if event.is_action_pressed(&"sample_attack"):
		_arm.rotation = facing.angle()
		_moves.play(&"swing")
	elif event.is_action_pressed(&"sample_cast") and _mana.try_spend(bolt_cost):
		_cast()
	elif event.is_action_pressed(&"sample_dash") and _roll_cooldown.try_spend(1.0):
		stats.make_invulnerable(roll_seconds)
		_moves.play(&"roll", -1.0, 1.0 / roll_seconds)


func stand_at(place: Vector2) -> void:
	super(place)
	_moves.play(&"RESET")


func _cast() -> void:
	var bolt: Bolt = bolt_scene.instantiate()
	bolt.attacker = self
	bolt.position = _arm.global_position
	bolt.rotation = facing.angle()
	cast.emit(bolt)
