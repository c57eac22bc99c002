extends PanelContainer
## One seed: its stock or else the pedlar's price, and the raider of tonight that it answers.

signal chosen


## The raider of tonight that [param species] is the answer to, or null.
static func answered_by(species: Resource, season: PlantSeason) -> PlantRaider:
	for raid: Dictionary in season.get_raids():
		if raid.raider.answer == species:
			return raid.raider
	return null


func _ready() -> void:
	Settings.controls_changed.connect(_show_key)
	_show_key()


func _gui_input(event: InputEvent) -> void:
	var click := event as InputEventMouseButton
	var is_click := click != null and click.button_index == MOUSE_BUTTON_LEFT
	var is_own := event.device != InputEvent.DEVICE_ID_EMULATION
	if event.is_pressed() and is_own and (is_click or event is InputEventScreenTouch):
		chosen.emit()


func show_stock(species: PlantSpecies, season: PlantSeason) -> void:
	var stock := season.get_stock(species)
	(%Icon as TextureRect).texture = species.icon
	(%Icon as TextureRect).self_modulate.a = 1.0 if stock > 0 else 0.55
	(%Count as Label).text = str(stock if stock > 0 else season.get_pedlar_price(species))
	(%Coin as Control).visible = stock == 0


func show_day(species: PlantSpecies, season: PlantSeason) -> void:
	var raider := answered_by(species, season)
	(%Raider as TextureRect).texture = raider.icon if raider else null
	(%New as Control).visible = season.day > 1 and season.phase == "day" and season.is_new(species)


func show_selection(is_selected: bool) -> void:
	var variation := &"HudPanelSelected" if is_selected else &"HudPanel"
	if theme_type_variation != variation:
		theme_type_variation = variation


func _show_key() -> void:
	var key: Label = %Key
	key.text = str(get_index() + 1)
	key.visible = Settings.device == Bindings.Device.KEYBOARD and get_index() < 9
