extends Node2D

@export var spell: CombatAbility
@export var message: Label


func _ready() -> void:
	spell.refused.connect(_on_refused)


func _unhandled_input(event: InputEvent) -> void:
	var click := make_input_local(event) as InputEventMouseButton
	if click and click.pressed and click.button_index == MOUSE_BUTTON_LEFT:
		spell.try_use(to_global(click.position))


func _on_refused(reason: String) -> void:
	message.text = "Not enough mana" if reason == "cost" else "Not ready"
