extends "../games/artillery/duel_case.gd"
## Every text of Artillery can be read whole, in every language.

const Advice := preload("res://games/artillery/advice.gd")
const Tour := preload("tour.gd")
## Each has a verdict, an angle, a power, an overshoot, and how far the target has moved since.
const MISSES := [
	["hit", 45.0, 50.0, 0.0, 0.0],
	["hit", 45.0, 50.0, 50.0, 0.0],
	["blocked", 45.0, 50.0, -990.0, 0.0],
	["blocked", 80.0, 50.0, -990.0, 0.0],
	["short", 45.0, 100.0, -990.0, 0.0],
	["short", 45.0, 50.0, -990.0, 0.0],
	["short", 80.0, 100.0, -990.0, 0.0],
	["long", 45.0, 50.0, 990.0, 0.0],
	["long", 45.0, 50.0, 990.0, 990.0]
]

var tour := Tour.new(self)
var hud


## The other text server breaks lines in other places.
static func applies():
	return knows_right_to_left()


func slow_test_every_screen():
	await tour.take("res://games/artillery", visit)


func visit():
	await begin_still({difficulty = "normal"})
	await visit_standings()
	await visit_rivals()
	await visit_shells()
	await visit_advice()
	await tour.look_at_lessons(hud.hints)
	await tour.look_at_pause(game.get_node("PauseMenu"), "artillery")
	await visit_shop()
	await visit_results()
	await visit_two_players()
	await visit_menu()


## Time stands still for all but the HUD.
func begin_still(options):
	await begin(options)
	hud = game.get_node("%ArtilleryHud")
	game.process_mode = PROCESS_MODE_DISABLED
	hud.process_mode = PROCESS_MODE_PAUSABLE
	hud.get_node("Teacher").process_mode = PROCESS_MODE_DISABLED


func visit_rivals():
	var speech = game.get_node("%Speech")
	for rival in ladder.rivals:
		game._meet(rival)
		game._on_round_started(1)
		await tour.look_at(speech, "artillery_meets_" + rival.id)
		game._announce_winner(1)
		var sayings = [rival.boast, rival.excuse, speech.cries.get(rival.id, "")]
		for saying in sayings.filter(func(it): return it):
			speech.say(rival, speech.Mood.CALM, saying, 9.0)
			await tour.look_at(
				speech, "artillery_%s_says_%d" % [rival.id, sayings.find(saying)], 0.25
			)
	var banner = game.get_node("%Banner")
	for winner in [-1, 0]:
		game._announce_winner(winner)
		await tour.look_at(banner, "artillery_round_of_%d" % winner)
	banner.announce(tr("You win the match"), tr("A spare tank gives you a rematch."), 1.0, true)
	await tour.look_at(banner, "artillery_match_won")
	speech.hide()
	banner.hide()


func visit_shells():
	for shell in duel.get_shell_count():
		left.shell = shell
		hud.refresh()
		await tour.look_at(hud.get_node("%Aim"), "artillery_shell_%d" % shell)
	left.shell = 0
	hud.refresh()


## Each kind of miss, with a wind and a second line, under a hint.
func visit_advice():
	var advice = Advice.new()
	var reports = [0.8, 1.1, 2.0].map(advice.describe_carry)
	var endings = [tr("No way through."), tr("Out of fuel."), advice.describe_fire(true, true)]
	endings += [advice.describe_fire(false, true), advice.describe_fire(false, false)]
	for index in MISSES.size():
		var miss = MISSES[index]
		var landing = {verdict = miss[0], angle = -miss[1], power = miss[2], overshoot = miss[3]}
		var wind = hud._describe_wind((index % 3 - 1) * 60.0)
		var ending = endings[index % endings.size()]
		reports.append("%s %s\n%s" % [advice.describe(landing, miss[4], 10.0), wind, ending])
	hud.hints.teach(&"Miss")
	await tour.look_at_each(hud.get_node("%Report"), reports, "artillery_advice")
	hud.refresh()


func visit_standings():
	var standing = tr("Rival %d of %d. Spare tanks: %d") % [6, 6, 3]
	var captions = tour.list_terms(game.game).map(func(terms): return terms.caption(standing))
	var ranges = ["Short range", "Mid range", "Long range"].map(tr)
	game._on_round_started(1)
	await tour.look("artillery_meeting")
	await tour.look_at_each(hud.get_node("%Standing"), captions, "artillery_standing")
	hud.get_node("%Wind").text = tr("Wind %d") % 10
	hud.get_node("%Chevrons").custom_minimum_size.x = 80.0
	await tour.look_at_each(hud.get_node("%Range"), ranges, "artillery_range")


func visit_shop():
	var shop = game.get_node("%Shop")
	game.process_mode = PROCESS_MODE_INHERIT
	ladder.win_coins = 2000
	await end_round(right)
	for rival in ladder.rivals:
		shop._show_rival(rival)
		await tour.look_at(shop, "artillery_shop_" + rival.id)
	shop.get_node("%Cards").get_child(0).chosen.emit()
	await tour.look_at(shop.get_node("%PutBack"), "artillery_shop_bought")
	await tour.look_at_each(shop.get_node("%Go"), ["Next round", "Rematch"].map(tr), "artillery_go")
	shop.hide()


func visit_results():
	var run = game.get_node("%ArcadeRun")
	tour.fill_scores("artillery")
	run.finish(60_000, tour.full_tally(run.results), false)
	game._present_ladder()
	await tour.look_at(run.results, "artillery_results", 5.0)


func visit_two_players():
	await begin_still({two_players = true})
	for landscape in files("res://games/artillery/landscapes", ".tres").map(load):
		game.get_node("%Banner").announce(tr("Round %d") % 3, tr(landscape.display_name), 1.0, true)
		await tour.look_at(game.get_node("%Banner"), "artillery_in_" + landscape.display_name)
	duel.tank_damaged.emit(1, 5, true)
	await tour.look("artillery_direct_hit")
	await visit_shells()
	hud.hide()
	game.get_node("%Hurry").show()
	await tour.look_at(game.get_node("%Hurry"), "artillery_hurry")
	game._present_two_players(1)
	await tour.look_at(game.get_node("%Results"), "artillery_two_players")


func visit_menu():
	await begin({difficulty = "normal"})
	game.get_node("%ArcadeRun").save_now()
	var rivals = ladder.rivals
	var menu = await open(MENU)
	for rival in rivals:
		var run = {rung = 6, rival = rival.display_name, difficulty = "normal"}
		menu.get_node("%ContinueDetail").text = menu._describe(run)
		await tour.look_at(menu.get_node("%ContinueRow"), "artillery_menu_" + rival.id)
	var detail = menu.get_node("%ContinueDetail")
	var captions = tour.list_terms(menu.game).map(func(terms): return terms.caption(detail.text))
	await tour.look_at_each(detail, captions, "artillery_menu_in_mode")
	menu.find_child("Hard").pressed.emit()
	await tour.look_at_question("artillery_new_run")
