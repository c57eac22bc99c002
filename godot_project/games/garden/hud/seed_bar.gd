extends HBoxContainer
## Every seed at once. A tap, a click or a number key selects one.

const Slot := preload("seed_slot.gd")

@export var planter: Planter
@export var slot_scene: PackedScene


func _ready() -> void:
	for index: int in planter.species.size():
		var slot: Slot = slot_scene.instantiate()
		add_child(slot, true)
		slot.chosen.connect(planter.select.bind(index))
	planter.selection_changed.connect(_show_selection)
	planter.season.purse_changed.connect(_show_stocks)
	planter.season.phase_changed.connect(_show_raiders.unbind(1))
	_show_selection()
	_show_stocks()


func _unhandled_key_input(event: InputEvent) -> void:
	var index := (event as InputEventKey).physical_keycode - KEY_1
	var is_seed := index in range(mini(planter.species.size(), 9))
	var is_bound := InputMap.get_actions().any(event.is_action) if is_seed else false
	if is_seed and event.is_pressed() and not event.is_echo() and not is_bound:
		planter.select(index)


func _show_selection() -> void:
	for slot: Slot in get_children():
		slot.show_selection(slot.get_index() == planter.selected)


func _show_stocks() -> void:
	for slot: Slot in get_children():
		slot.show_stock(planter.species[slot.get_index()], planter.season)


func _show_raiders() -> void:
	for slot: Slot in get_children():
		slot.show_raider(planter.species[slot.get_index()], planter.season)
