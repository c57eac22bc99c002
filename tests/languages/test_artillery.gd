extends "../games/artillery/duel_case.gd"
## Every text of Artillery can be read whole, in every language.

const Advice := preload("res://games/artillery/advice.gd")
const Tour := preload("tour.gd")

var tour := Tour.new(self)
var hud


func slow_test_every_screen():
	await tour.take("res://games/artillery", visit)


func visit():
	await begin_still({difficulty = "normal"})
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
	game._announce_winner(0)
	await tour.look_at(game.get_node("%Banner"), "artillery_round_won")
	speech.hide()
	game.get_node("%Banner").hide()


func visit_shells():
	for shell in duel.get_shell_count():
		left.shell = shell
		hud.refresh()
		await tour.look_at(hud.get_node("%Aim"), "artillery_shell_%d" % shell)
	left.shell = 0
	hud.refresh()


## Each kind of miss, with the longest line that can stand under it.
func visit_advice():
	var advice = Advice.new()
	var misses = [
		["hit", 1.0, 0.0], ["blocked", -1.0, 0.0], ["short", -1.0, 0.0], ["long", 1.0, 999.0]
	]
	hud.hints.teach(&"Miss")
	for miss in misses:
		var landing = {verdict = miss[0], angle = -45.0, power = 100.0, overshoot = miss[1] * 990.0}
		var report = (
			"%s %s\n" % [advice.describe(landing, miss[2], 10.0), hud._describe_wind(-60.0)]
		)
		hud.get_node("%Report").text = report + advice.describe_fire(false, true)
		await tour.look_at(hud.get_node("%Advice"), "artillery_advice_" + miss[0])
	for carry in [0.8, 1.1, 2.0]:
		hud.get_node("%Report").text = advice.describe_carry(carry)
		await tour.look_at(hud.get_node("%Advice"), "artillery_air_%d" % (carry * 10))
	hud.refresh()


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
	shop.hide()


func visit_results():
	var run = game.get_node("%ArcadeRun")
	tour.fill_scores("artillery")
	run.finish(60_000, tour.full_tally(run.results), false)
	game._present_ladder()
	await tour.look_at(run.results, "artillery_results", 5.0)


func visit_two_players():
	await begin_still({two_players = true})
	for landscape in duel.landscapes:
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
	menu.find_child("Hard").pressed.emit()
	await tour.look_at_question("artillery_new_run")
