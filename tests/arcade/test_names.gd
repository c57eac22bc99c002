extends "progress_case.gd"
## Players' names in other alphabets, from the Ring's name field to its table of scores.

const NAMES := ["Tomáš Dvořák", "Жанна Ёлкина", "TOMÁŠ DVOŘÁK", "ЖАННА ЁЛКИНА"]


func type_name(ring, text):
	var field = ring.get_node("%Name")
	field.grab_focus()
	field.edit()
	field.clear()
	for letter in text:
		for down in [true, false]:
			var event = InputEventKey.new()
			event.unicode = ord(letter)
			event.pressed = down
			Input.parse_input_event(event)
	await frames(2)
	return field.text


func shows(page, text):
	var labels = page.find_children("*", "Label", true, false)
	return labels.any(func(label): return label.is_visible_in_tree() and label.text == text)


func test_a_name_is_typed_shown_saved_and_listed_whole():
	var ring = await open(RING)
	for player in NAMES:
		same(await type_name(ring, player), player)
		shot("name_field")
		ring.get_node("%Start").pressed.emit()
		if Arcade.is_asking():
			Arcade.get_node("Dialog/%Answers").get_child(0).pressed.emit()
		await frames(3)
		check(shows(ring.get_node("%Corner"), player), player + " is on the card")
		await check_text_fits()
		shot("name_card_%d" % NAMES.find(player))
		ring = await open(RING)
		var career = ring.get_node("%BoxingCareer")
		same([career.player_name, ring.get_node("%Name").text], [player, player])
		career.set_state(career.get_state().merged({points = 900 - NAMES.find(player)}, true))
		ring.get_node("%Records").submit_score()
	await Arcade.load_scores()
	Hands.poke(ring.find_child("Scores"))
	var page = await arrive("res://arcade/progress/best_scores.tscn")
	same(rows_of(page).map(func(row): return row[2]), NAMES)
	await check_text_fits()
	shot("name_scores")


func test_the_limit_of_a_name_counts_letters_and_not_bytes():
	same(await type_name(await open(RING), "Александра Щукина-Юрьева"), "Александра Щукин")
