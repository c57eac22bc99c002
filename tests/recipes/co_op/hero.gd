extends Node2D

@onready var attack: CombatAbility = $CombatAbility


func _enter_tree() -> void:
	set_multiplayer_authority(name.to_int())


func _physics_process(delta: float) -> void:
	if is_multiplayer_authority():
		position += Input.get_vector("ui_left", "ui_right", "ui_up", "ui_down") * 200.0 * delta


func _unhandled_input(event: InputEvent) -> void:
	if is_multiplayer_authority() and event.is_action_pressed("ui_accept"):
		attack.try_use(attack.find_target())
