extends "progress_case.gd"
## Follows docs/arcade/ship-one-game.md. `cargo xtask test one_game` runs it in copies of the
## project from which the other games' folders are deleted.

const SCORES := "res://arcade/progress/best_scores.tscn"
## For each game: the start of its actions' names, a key that only it uses, and its toggles.
const CONTROLS := {
	garden = ["garden_", KEY_R, ["Sprint"]],
	ring = ["ring_", KEY_NONE, ["Aim high", "Coach"]],
	weapon_master = ["hero_", KEY_V, []],
	artillery = ["tank_", KEY_COMMA, ["Turn finely"]],
}
const FIRST_BUTTONS := {garden = "Easy", ring = "Start", weapon_master = "Easy", artillery = "Easy"}

var kept = Array(OS.get_environment("ARCADE_KEPT_GAMES").split(","))
var deleted = IDS.filter(func(id): return id not in kept)


static func applies():
	return OS.has_environment("ARCADE_KEPT_GAMES")


func boot():
	Arcade.go(ProjectSettings.get_setting("application/run/real_main_scene"))
	return await arrive(TITLE)


## Reaches a button with Tab, and presses it with Enter.
func choose(button_name):
	for step in 20:
		if await focused() == button_name:
			break
		await press(KEY_TAB)
	same(await focused(), button_name)
	await press(KEY_ENTER)


func open_menu(id):
	await boot()
	for step in kept.find(id):
		await press(KEY_RIGHT)
	await choose("Open")
	return await arrive(game_of(id).menu_scene)


func texts_of(page):
	var labels = page.find_children("*", "Label", true, false)
	var shown = labels.filter(func(label): return label.is_visible_in_tree())
	return shown.map(func(label): return label.text)


func test_every_file_that_is_left_loads():
	same(Array(DirAccess.get_directories_at("res://games")).size(), kept.size())
	for folder in ["res://arcade", "res://games"]:
		for path in files(folder, ".gd") + files(folder, ".tscn"):
			check(load(path).can_instantiate(), path)


func test_the_title_offers_no_choice_of_one():
	var title = await boot()
	await frames(20)
	shot("title_" + "_".join(kept))
	same(title.get_node("%Games").get_children().map(func(card): return card.game.id), kept)
	same(title.get_node("%Logo").visible, kept.size() > 1)
	check(card_of(kept[0]).get_node("%Open").has_focus())
	same(card_of(kept[0]).get_node("%Open").text, "" if kept.size() > 1 else "Play")
	await check_text_fits()
	await press(KEY_DOWN)
	check(get_viewport().gui_get_focus_owner().get_parent() == title.get_node("%More"))
	await choose("Credits")
	await arrive("res://arcade/credits.tscn")
	await press(KEY_ESCAPE)
	await arrive(TITLE)


func test_keys_lead_to_the_medals_and_the_scores():
	for id in kept:
		await open_menu(id)
		for page in [["Modes", MODES], ["Scores", SCORES]]:
			await choose(page[0])
			same((await arrive(page[1])).get_node("%Title").text, game_of(id).title)
			await press(KEY_ESCAPE)
			await arrive(game_of(id).menu_scene)
		await press(KEY_ESCAPE)
		await arrive(TITLE)
		check(card_of(id).get_node("%Open").has_focus())
	for path in [MODES, SCORES]:
		same((await open(path)).get_node("%Title").text, game_of(kept[0]).title)


func test_keys_begin_a_run_then_leave_it_then_continue_it():
	var id = kept[0]
	var scene = RING if id == "ring" else game_of(id).game_scene
	await open_menu(id)
	await choose(FIRST_BUTTONS[id])
	await arrive(scene)
	if id == "ring":
		await choose("Go")
	await frames(120)
	await press(KEY_P)
	check(await paused())
	await choose("Leave")
	await arrive(TITLE)
	await frames(20)
	shot("continue_" + "_".join(kept))
	await press(KEY_DOWN)
	same(await focused(), "Continue")
	await press(KEY_ENTER)
	await arrive(scene)


func test_settings_show_only_what_the_games_use():
	await boot()
	await choose("Settings")
	var panel = await arrive(SETTINGS)
	var rows = get_tree().get_nodes_in_group("binding_rows").map(func(row): return row.action)
	for id in IDS:
		same(rows.any(func(action): return action.begins_with(CONTROLS[id][0])), id in kept, id)
	await press(KEY_RIGHT)
	await frames(20)
	shot("controls_" + "_".join(kept))
	check("Pause" in texts_of(panel))
	for heading in ["All games", game_of(kept[0]).title]:
		same(heading in texts_of(panel), kept.size() > 1, heading)
	same(panel.find_child("FloatingStick").visible, "garden" in kept)
	var toggles = kept.reduce(func(all, id): return all + CONTROLS[id][2], [])
	var toggle = panel.find_child("ToggleHolds")
	same(toggle.visible, not toggles.is_empty())
	toggle.focus_entered.emit()
	check(panel.get_node("%Notice").text.ends_with(": %s." % ", ".join(toggles)))


func test_pause_can_take_the_key_of_a_deleted_game():
	for id in IDS.filter(func(each): return CONTROLS[each][1] != KEY_NONE):
		var rival = Bindings.rebind(&"pause", Bindings.decode("key %d 0" % CONTROLS[id][1]))
		same(rival.is_empty(), id in deleted, id)


func test_the_deleted_games_actions_can_be_deleted_too():
	Settings.change("toggle_holds", true)
	get_tree().root.get_node("Latches").free()
	for action in Bindings.actions():
		if deleted.any(func(id): return action.begins_with(CONTROLS[id][0])):
			InputMap.erase_action(action)
	make("res://arcade/settings/latches.tscn", {}, get_tree().root)
	await open_menu(kept[0])
	InputMap.load_from_project_settings()


func test_what_a_player_stored_for_a_deleted_game_is_kept():
	var gone = deleted[0]
	var binding = "%sleft.keyboard" % CONTROLS[gone][0]
	var run = write("user://%s.json" % gone, "a saved run")
	Arcade.submit_score(gone, 700, "Hard")
	Arcade.medals.set_value(gone + ".score", 700)
	Arcade.medals.save()
	Settings.change(binding, "key 74 0")
	Settings.save()
	await Arcade.load_scores()
	await Storage.open(Settings.file, Settings.PATH)

	await open_menu(kept[0])
	Arcade.submit_score(kept[0], 5, "Easy")
	Arcade.medals.report_score(game_of(kept[0]), 900, true)
	Settings.change("reduce_shake", true)
	Arcade.leaving.emit()
	var scores = make("HighScores")
	var medals = make("SettingsFile")
	var settings = make("SettingsFile")
	scores.load_from(Arcade.SCORES_PATH)
	medals.load_from(Arcade.medals.PATH)
	settings.load_from(Settings.PATH)
	same([scores.get_best(gone), scores.get_best(kept[0])], [700, 5])
	same([gone, kept[0]].map(func(id): return medals.get_value(id + ".score", 0)), [700, 900])
	same(
		[settings.get_value(binding, ""), settings.get_value("reduce_shake", false)],
		["key 74 0", true]
	)
	same(FileAccess.get_file_as_string(run), "a saved run")
