extends HBoxContainer
## Names the selected seed, with what it sells for or the raider that it beats.

@export var planter: Planter
@export var coin_icon: Texture2D


func _ready() -> void:
	if planter == null:
		return
	planter.selection_changed.connect(_refresh)
	_refresh()


func _notification(what: int) -> void:
	if what == NOTIFICATION_TRANSLATION_CHANGED and is_node_ready() and planter:
		_refresh()


func _refresh() -> void:
	var species := planter.species[planter.selected]
	var words := tr(species.display_name)
	var icon: Texture2D
	if not planter.has_guard_selected():
		words = tr("%s sells for %d") % [words, species.sale_price]
		icon = coin_icon
	for raider: PlantRaider in planter.season.raiders:
		if raider.answer == species:
			# TRANSLATORS: A plant. The picture of the animal that it beats comes after the text.
			words = tr("%s beats") % tr(species.display_name)
			icon = raider.icon
	(%Words as Label).text = words
	(%Icon as TextureRect).texture = icon
