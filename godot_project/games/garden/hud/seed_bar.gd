extends HBoxContainer
## Every seed that is on offer or in stock. A tap, a click or a number key selects one.

const Slot := preload("seed_slot.gd")

@export var planter: Planter
@export var slot_scene: PackedScene
## Slots are narrower when there are too many for the bar.
@export_range(40, 100, 1, "suffix:px") var slot_width := 56.0

var _stocks: Dictionary[Slot, int] = {}


func _ready() -> void:
	for index: int in planter.species.size():
		var slot: Slot = slot_scene.instantiate()
		add_child(slot, true)
		slot.chosen.connect(planter.select.bind(index))
	planter.selection_changed.connect(_show_selection)
	planter.season.purse_changed.connect(_show_stocks)
	planter.season.phase_changed.connect(_show_day.unbind(1))
	_show_selection()
	_show_day()


func _unhandled_key_input(event: InputEvent) -> void:
	var index := (event as InputEventKey).physical_keycode - KEY_1
	var is_seed := index in range(mini(planter.species.size(), 9))
	var is_bound := InputMap.get_actions().any(event.is_action) if is_seed else false
	if is_seed and event.is_pressed() and not event.is_echo() and not is_bound:
		if planter.is_at_hand(index):
			planter.select(index)


func _show_selection() -> void:
	for slot: Slot in get_children():
		slot.show_selection(slot.get_index() == planter.selected)
	if not (get_child(planter.selected) as Slot).visible:
		_lay_out()


## The purse changes with each piece of work, so this touches only the slot that differs.
func _show_stocks() -> void:
	for slot: Slot in get_children():
		var species := planter.species[slot.get_index()]
		var stock := planter.season.get_stock(species)
		if stock == _stocks.get(slot, -1):
			continue
		_stocks[slot] = stock
		slot.show_stock(species, planter.season)
		if stock > 0 and not slot.visible:
			_lay_out()


func _show_day() -> void:
	_lay_out()
	_stocks.clear()
	_show_stocks()
	for slot: Slot in get_children():
		slot.show_day(planter.species[slot.get_index()], planter.season)


func _lay_out() -> void:
	var shown: Array[Slot] = []
	for slot: Slot in get_children():
		slot.visible = slot.get_index() == planter.selected or planter.is_at_hand(slot.get_index())
		if slot.visible:
			shown.append(slot)
	var room := get_parent_area_size().x + offset_right - offset_left
	var share := room / shown.size() - get_theme_constant(&"separation")
	for slot: Slot in shown:
		slot.custom_minimum_size.x = minf(slot_width, floorf(share))
