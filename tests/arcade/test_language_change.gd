extends "arcade_case.gd"
## A game begins in a language that marks every text. After a change to English, no mark is left.

const MARK := "¤"

var marked := Marked.new()


class Marked:
	extends Translation

	func _get_message(message, _context):
		return &"" if message == Settings.language.name_message else MARK + message

	func _get_plural_message(message, _plural, _count, _context):
		return MARK + message


func _ready():
	super()
	marked.locale = "de"
	TranslationServer.add_translation(marked)
	Settings.change("language", "de")


func _exit_tree():
	TranslationServer.remove_translation(marked)


func marked_texts():
	var found = []
	for node in get_tree().root.find_children("*", "Control", true, false):
		if (node is Label or node is Button) and node.is_visible_in_tree():
			if MARK in node.atr(node.text):
				found.append("%s: %s" % [node.name, node.text])
	return found


## Through the pause menu, as a player does it. The game is still paused when it is checked.
func change_to_english(game):
	await frames(3)
	check(marked_texts().size() > 0, "the game began in the marked language")
	await menu_ready()
	Hands.tap("pause")
	check(await paused(), "paused")
	var menu = game.find_child("PauseMenu", true, false)
	menu.find_child("Settings").pressed.emit()
	await frames(2)
	menu.find_child("LanguageRow", true, false).get_node("%Choices/en").pressed.emit()
	await frames(2)
	same(marked_texts(), [], "under the settings:")
	await press(KEY_ESCAPE)
	same(marked_texts(), [], "under the pause menu:")
	await press(KEY_ESCAPE)
	await frames(3)
	same(marked_texts(), [], "afterwards:")


func test_the_settings_and_the_title():
	var panel = await open(SETTINGS)
	panel.find_child("LanguageRow").get_node("%Choices/en").pressed.emit()
	panel.get_node("%Tabs").current_tab = 1
	await frames(2)
	same(marked_texts(), [])
	await open(TITLE)
	same(marked_texts(), [])


func test_the_garden():
	var game = await open(GARDEN)
	game.find_child("Gardener").say(tr("Shoo!"))
	await change_to_english(game)


func test_the_gardens_market():
	var game = await open(GARDEN)
	game.get_node("%GameClock").advance_to(6)
	await until(game.get_node("%Market").is_visible)
	await change_to_english(game)


func test_artillery():
	await change_to_english(await open(ARTILLERY))


func test_artillery_for_two():
	await change_to_english(await open(ARTILLERY, {two_players = true}))


func test_artillerys_shop():
	var game = await open(ARTILLERY)
	await until(game.get_node("%Controls").is_players_turn, 30.0)
	game.get_node("%RightTank").stats.take_damage(9999)
	game.get_node("%ArtilleryMatch").fire(-70.0, 30.0)
	await until(game.get_node("%Shop").is_visible, 30.0)
	await change_to_english(game)


func test_weapon_master():
	var game = await open(WEAPON_MASTER)
	game.get_node("Hero").stats.health_changed.emit(10, 15, 100)
	await change_to_english(game)


func test_weapon_masters_upgrades():
	var game = await open(WEAPON_MASTER)
	game.get_node("Loadout").grant_picks(1)
	check(game.get_node("%Picker").open())
	await change_to_english(game)


func test_weapon_masters_results_after_a_pause_before_them():
	var game = await open(WEAPON_MASTER)
	game._on_game_over()
	await change_to_english(game)
	await until(game.get_node("Results").is_visible)
	same(marked_texts(), [])


func test_a_fight_with_a_medals_toast():
	var ring = await open_match()
	var none: Array[ArcadeMode] = []
	Arcade.get_node("MedalToast").announce(ring.game, ring.game.medals[0], none)
	await change_to_english(ring)


func test_a_practice():
	var ring = await open(RING)
	ring._practise(ring.opponents[0].attacks[0].attack_name)
	await until(ArcadeHints.of(ring).box.is_visible)
	await change_to_english(ring)


func test_the_corner_between_rounds():
	await change_to_english(await open_interval())


func test_the_verdict_after_a_pause_before_it():
	var ring = await open_match()
	lose(ring)
	await change_to_english(ring)
	await until(ring.get_node("%Verdict").is_visible)
	await frames(120)
	same(marked_texts(), [])
