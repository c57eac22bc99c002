extends Button
## One thing on sale: its price, how many are owned, and the raider of tonight that it answers.

const Slot := preload("../hud/seed_slot.gd")

## Its height while the stall has room for names, and while it has not.
@export var named_height := 92.0
@export var plain_height := 64.0

## A PlantSpecies or a PlantWare.
var item: Resource


func show_name(is_named: bool) -> void:
	(%Title as Label).text = tr(item.get(&"display_name"))
	(%Title as Control).visible = is_named
	(%Offer as BoxContainer).vertical = not is_named
	custom_minimum_size.y = named_height if is_named else plain_height


## [param was_given] says that a seed of it came free this dawn.
func present(season: PlantSeason, was_given: bool) -> void:
	var price := season.get_price(item)
	var stock := season.get_stock(item)
	var raider := Slot.answered_by(item, season)
	(%Icon as TextureRect).texture = item.get(&"icon")
	(%Price as Label).text = str(price)
	(%Tag as Control).visible = price >= 0
	(%Stock as Label).text = str(stock) if stock > 0 else ""
	(%Raider as TextureRect).texture = raider.icon if raider else null
	if was_given:
		(%New as Label).text = "Gift"
	else:
		(%New as Label).text = "New"
	(%New as Control).visible = was_given or season.is_new(item)
	(%Face as Control).modulate.a = 1.0 if price >= 0 and price <= season.coins else 0.5
