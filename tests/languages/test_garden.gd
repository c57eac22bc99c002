extends "../games/garden/season_case.gd"
## Every text of the Garden can be read whole, in every language.

const Tour := preload("tour.gd")
const SAYINGS := [
	"It moves only for a sprint", "Sprint into him!", "Right after this", "Not ripe yet"
]
const REMARKS := ["Tap again to buy.", "Sold out.", "Too few coins."]

var tour := Tour.new(self)
var hud
var market


## The other text server breaks lines in other places.
static func applies():
	return knows_right_to_left()


func slow_test_every_screen():
	await tour.take("res://games/garden", visit)


func visit():
	await start({difficulty = "normal"})
	hud = game.get_node("%GardenHud")
	market = game.get_node("%Market")
	game.process_mode = PROCESS_MODE_DISABLED
	await tour.look_at(hud.get_node("%Banner"), "garden_first_day")
	hud.get_node("%Banner").hide()
	await tour.look_at_lessons(part("Hints"))
	await visit_sayings()
	await visit_weather()
	await visit_days()
	await visit_seeds()
	await visit_night()
	await tour.look_at_pause(game.get_node("%PauseMenu"), "garden")
	game.get_node("%ArcadeRun").save_now()
	await visit_results()
	await visit_endless()
	await visit_menu()


func part(title):
	return game.get_node("Hud/Safe/" + title)


## At both ends of the yard.
func visit_sayings():
	var yard = game.get_node("Errands").yard
	var sayings = gardener.complaints.values().map(tr)
	var loss = tr_n("Fainted! %d coin's worth spilt", "Fainted! %d coins' worth spilt", 999)
	sayings += SAYINGS.map(tr) + [loss % 999]
	gardener.get_node("%Words").process_mode = PROCESS_MODE_ALWAYS
	for saying in sayings.size():
		gardener.position.x = yard.end.x if saying % 2 else yard.position.x
		gardener.say(sayings[saying])
		await tour.look_at(gardener.get_node("%Words"), "garden_saying_%d" % saying)
	gardener.get_node("%Words").hide()
	gardener.position = yard.get_center()
	hud._on_bounty_paid(25, gardener.position)
	await tour.look("garden_bounty")


func visit_weather():
	var outlooks = TestCase.files("res://games/garden/weather", ".tres").map(load)
	var usual = season.outlooks
	for outlook in outlooks.filter(func(it): return it is PlantOutlook):
		season.outlooks = [outlook]
		var state = season.get_state()
		state.today = {outlook = 0, severe = true}
		state.tomorrow = state.today
		check(season.set_state(state), season.last_error)
		hud._show_all()
		await tour.look_at(hud.get_node("%Weather"), "garden_weather_" + outlook.display_name)
		market.open()
		await tour.look_at(market.get_node("%Today"), "garden_forecast_" + outlook.display_name)
		market.hide()
		get_tree().paused = false
	season.outlooks = usual


## Each dawn has more cards. Each is explained on the first day that has it, and on the last.
func visit_days():
	var explained = {}
	while season.day < season.days:
		clock.advance_to(6)
		await tour.look_at(market, "garden_market_%d" % season.day)
		for card in market.get_node("%Cards").get_children().filter(func(it): return it.visible):
			if card not in explained or season.day == season.days:
				explained[card] = true
				card.pressed.emit()
				market._explain(card)
				await tour.look_at(card, "garden_ware_%d_%s" % [season.day, card.item.display_name])
		if season.day == season.days:
			await visit_raiders()
			await tour.look_at_each(market.get_node("%Remark"), REMARKS.map(tr), "garden_remark")
		await leave_market()
		await tour.look_at(hud.get_node("%Banner"), "garden_day_%d" % season.day)
	same(explained.size(), market.get_goods().size(), "wares")
	hud.get_node("%Banner").hide()


func visit_raiders():
	var raids = market.get_node("%Raids")
	for raider in season.raiders:
		for old in raids.get_children():
			old.free()
		market._add_newcomer({raider = raider, count = 12, side = "north"})
		for side in ["north", "east", "south", "west"]:
			market._add_notice(raider, 12, side)
		await tour.look_at(raids, "garden_raider_" + raider.id)


func visit_seeds():
	for index in planter.species.size():
		planter.select(index)
		await tour.look_at(part("SeedName"), "garden_seed_%d" % index)
	gardener.get_node("%Words").hide()


func visit_night():
	var button = part("CallButton")
	clock.advance_to(19, 10)
	await tour.look_at(hud.get_node("%Banner"), "garden_night")
	for caption in button.captions.values() + button.raid_captions.values():
		button.text = button._with_key(tr(caption) + (" +25" if "Call" in caption else ""))
		await tour.look_at(button, "garden_button_" + caption, 0.0)
	for caption in ["Normal speed", "Wake up"]:
		await tour.look_at_each(button, [button._with_key(tr(caption))], "garden_" + caption)
	var goat = put_animal("goat", BED)
	game._on_boss_came(goat.raider)
	await tour.look_at(hud.get_node("%BossHealth"), "garden_boss")
	goat.free()
	game._on_boss_left()
	hud.get_node("%BossGoal").set_text.call_deferred(tr("The goat is beaten"))
	await tour.look_at(hud.get_node("%Banner"), "garden_boss_beaten")


func visit_results():
	var run = game.get_node("%ArcadeRun")
	tour.fill_scores("garden")
	for won in [false, true]:
		run.finish(72_000, tour.full_tally(run.results), won, won)
		run.show_results(won, tr("Harvest home!") if won else tr("A lean season"), game._verdict())
		await tour.look_at(run.results, "garden_results_%s" % won, 5.0)


func visit_endless():
	var results = game.get_node("%Results")
	results.hide()
	check(season.set_state(season.get_state().merged({is_endless = true}, true)), season.last_error)
	check(season.is_endless)
	hud.get_node("%Goals")._refresh()
	hud.announce(tr("Night falls"), "")
	await tour.look_at(hud, "garden_endless")
	market.open()
	await tour.look_at(market, "garden_endless_market")
	market.hide()
	results.present(false, tr("The rent is due"), game._verdict(), 72_000)
	await tour.look_at(results, "garden_endless_results", 5.0)


func visit_menu():
	await start({difficulty = "normal"})
	game.get_node("%ArcadeRun").save_now()
	var menu = await open(MENU)
	await tour.look_at(menu.get_node("%ContinueRow"), "garden_menu")
	menu.get_node("%ContinueDetail").text = menu._describe({is_won = true})
	await tour.look("garden_menu_won")
