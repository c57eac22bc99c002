extends "progress_case.gd"
## What the arcade says in Russian, and what it must not translate.

const SCORES := "res://arcade/progress/best_scores.tscn"


func speak(locale):
	Settings.change("language", locale)


func labels_in_table(id):
	Hands.poke((await open(game_of(id).menu_scene)).find_child("Scores"))
	return rows_of(await arrive(SCORES)).map(func(row): return row[2])


func test_a_typed_name_is_not_translated_but_its_marks_are():
	speak("ru")
	Arcade.submit_score("ring", 70, "Gold\tslowed")
	same(await labels_in_table("ring"), ["Gold, замедлено"])


func test_a_score_is_stored_in_english_and_shown_in_any_language():
	speak("ru")
	var run = (await open(ARTILLERY, {difficulty = "hard"})).get_node("%ArcadeRun")
	run.finish(900, {}, false)
	same(Arcade.scores.get_table("artillery")[0].label, "Hard")
	speak("es")
	same(await labels_in_table("artillery"), ["Difícil"])


func test_a_count_takes_each_of_the_three_russian_forms():
	speak("ru")
	var card = make("res://games/artillery/shop_card.tscn", {}, null)
	card.shell = ArtilleryShell.new()
	card.shell.ammo = 3
	card.shell.price = 0
	same(
		[21, 22, 25].map(card._describe_price),
		["3 за 21 монету", "3 за 22 монеты", "3 за 25 монет"]
	)
	card.free()


func test_a_key_does_not_share_its_name_with_a_menus_word():
	speak("ru")
	var key = InputEventKey.new()
	var names = []
	for code in [KEY_SPACE, KEY_PAUSE]:
		key.physical_keycode = code
		names.append(InputNames.of(key))
	var button = InputEventJoypadButton.new()
	for index in [JOY_BUTTON_BACK, JOY_BUTTON_DPAD_RIGHT]:
		button.button_index = index
		names.append(InputNames.of(button))
	same(names, ["Пробел", "Pause", "Back", "Крест. вправо"])
	same([tr("Pause"), tr("Back")], ["Пауза", "Назад"])
