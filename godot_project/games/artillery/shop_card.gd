extends MarginContainer
## One shell in the shop.

signal chosen

const ShellWords := preload("shell_words.gd")
## Of a card that cannot be bought now.
const DIMMED := Color(1.0, 1.0, 1.0, 0.7)

var shell: ArtilleryShell


func show_offer(ladder: ArtilleryLadder) -> void:
	var price := ladder.get_price(shell)
	var keeper := ladder.get_keeper(shell)
	var rung := ladder.rivals.find(keeper) + 1
	var stock := ladder.get_stock(shell)
	var is_affordable := keeper == null and price <= ladder.coins
	(%Icon as TextureRect).texture = shell.icon
	(%Name as Label).text = shell.display_name
	(%Price as Label).text = tr("From rival %d") % rung if keeper else _describe_price(price)
	(%Stock as Label).text = "x%d" % stock if stock > 0 else ""
	(%Words as Control).modulate = Color.WHITE if is_affordable else DIMMED
	(%Description as Label).text = ShellWords.effect_of(shell)


func _describe_price(price: int) -> String:
	# TRANSLATORS: The number of shells, and their price.
	var words := tr_n("%d for %d coin", "%d for %d coins", price)
	if price < shell.price:
		words = tr("Sale! %d for %d")
	return words % [shell.ammo, price]


func _on_pressed() -> void:
	chosen.emit()
