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
	planter.selection_changed.connect(_refresh)
	planter.season.purse_changed.connect(_refresh)
	planter.season.phase_changed.connect(_refresh.unbind(1))
	_refresh()


func _unhandled_key_input(event: InputEvent) -> void:
	var index := (event as InputEventKey).physical_keycode - KEY_1
	var is_seed := index in range(mini(planter.species.size(), 9))
	var is_bound := InputMap.get_actions().any(event.is_action) if is_seed else false
	if is_seed and event.is_pressed() and not event.is_echo() and not is_bound:
		planter.select(index)


func _refresh() -> void:
	for slot: Slot in get_children():
		var index := slot.get_index()
		slot.present(planter.species[index], planter.season, index == planter.selected)
