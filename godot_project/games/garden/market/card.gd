extends Button
## One thing on sale: its price, how many are owned, and the raider of tonight that it answers.

const Slot := preload("../hud/seed_slot.gd")

## A PlantSpecies or a PlantWare.
var item: Resource


func present(season: PlantSeason) -> void:
	var price := season.get_price(item)
	var stock := season.get_stock(item)
	var raider := Slot.answered_by(item, season)
	(%Icon as TextureRect).texture = item.get(&"icon")
	(%Price as Label).text = str(price)
	(%Tag as Control).visible = price >= 0
	(%Stock as Label).text = str(stock) if stock > 0 else ""
	(%Raider as TextureRect).texture = raider.icon if raider else null
	(%Face as Control).modulate.a = 1.0 if price >= 0 and price <= season.coins else 0.5
