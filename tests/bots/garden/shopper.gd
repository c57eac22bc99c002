extends RefCounted
## Spends a bot's coins at the market: on guards, then seeds, then its wishes.

## Kept back from guards and wishes, for seeds.
const CASH_IN_HAND := 50

## Wares by name, in order. It buys the next when it has the coins to use it too.
var wishes = ["A new bed", "A new bed", "Steel trowel", "A new bed"]
var buys_drinks := true

var _garden
var _season


func shop(garden, plan):
	_garden = garden
	_season = garden.get_node("Season")
	_stock_up(plan)
	while wishes and _season.day <= _season.days - 2:
		var ware = _ware_named(wishes[0])
		if _season.coins < _season.get_price(ware) + CASH_IN_HAND or not _buy(ware):
			break
		wishes = wishes.slice(1)
		_stock_up(plan)
	if buys_drinks and _season.day >= 5:
		while _buy(_ware_named("Energy drink")):
			pass


func _stock_up(plan):
	plan.draw_up(_garden)
	var species = _garden.get_node("Planter").species
	var plants = plan.plants_by_cell(_garden)
	var wanted = {}
	var bare = 0
	for cell in plan.soil:
		var plant = plants.get(cell)
		if plan.guards.has(cell):
			var guard = species[plan.guards[cell]]
			if plant == null or plant.growth.species != guard or plant.growth.is_spent():
				wanted[guard] = wanted.get(guard, 0) + 1
		elif plant == null or plant.growth.is_spent() or _is_picked_for_good(plant):
			bare += 1
	for guard in wanted:
		_buy_up_to(guard, wanted[guard], CASH_IN_HAND)
	var crops = plan.crops.map(func(title): return species[plan.seed_named(_garden, title)])
	_share_out(crops[0], crops[-1], bare)


## As much of the dear crop as leaves the coins to fill the rest with the cheap one.
func _share_out(dear, cheap, bare):
	while _season.get_stock(dear) < bare:
		var rest = maxi(bare - _season.get_stock(dear) - 4 - _season.get_stock(cheap), 0)
		if _season.coins - _season.get_price(dear) < rest * cheap.seed_price or not _buy(dear):
			break
	if dear != cheap:
		_buy_up_to(cheap, bare - _season.get_stock(dear))


func _is_picked_for_good(plant):
	return plant.growth.is_ripe() and plant.growth.species.regrow_stage == "none"


func _buy_up_to(item, count, keeping = 0):
	while _season.get_stock(item) < count and _season.coins > keeping and _buy(item):
		pass


func _ware_named(title):
	return _garden.get_node("Market").wares.filter(func(it): return it.display_name == title)[0]


## Twice at most, since a first tap only explains.
func _buy(item):
	if not _season.is_on_offer(item):
		return false
	var before = _season.get_stock(item)
	var cards = _garden.get_node("Market/%Cards").get_children()
	var card = cards.filter(func(it): return it.item == item)[0]
	for press in 2:
		card.pressed.emit()
		if _season.get_stock(item) > before:
			return true
	return false
