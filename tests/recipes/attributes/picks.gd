extends HBoxContainer

@export var loadout: CombatLoadout


func _ready() -> void:
	loadout.offer_changed.connect(_show_offer)


func _show_offer() -> void:
	for old_button: Node in get_children():
		old_button.queue_free()
	var offer := loadout.get_offer()
	for slot: int in offer.size():
		var button := Button.new()
		button.text = offer[slot].display_name
		button.pressed.connect(loadout.choose.bind(slot))
		add_child(button)
	get_tree().paused = not offer.is_empty()
