@tool
extends "window_case.gd"
# gdlint: disable=max-line-length
## The balance table, through its dock.

const CSV := "user://balance.csv"

var dock
var slime


## A hero with a sword and a spell; a slime, and a king that inherits it; a bat with the slime's defence.
func make_game():
	# Else the editor warns of an attribute that no creature has yet.
	make("CombatStats", {attributes = {&"attack": 3.0}})
	var hide = make("CombatDefence", {armour = 2, resistances = {&"fire": 0.5}})
	store("hide.tres", hide)
	var ring = make(
		"CombatUpgrade",
		{id = &"ring", modifiers = [make("CombatModifier", {attribute = &"attack", add = 2.0})]}
	)
	var hero = [
		["Stats", "CombatStats", {team = 1, attributes = {&"attack": 3.0}}],
		["Gear", "CombatLoadout", {starting_upgrades = [ring]}],
		[
			"Sword",
			"CombatHitbox2D",
			{hit = make("CombatHit", {amount = 7, scaling = {&"attack": 1.0}})}
		],
		["Swing", "CombatAbility", {cooldown = 0.5, hitbox = ^"../Sword"}],
		[
			"Flame",
			"CombatAbility",
			{cast_seconds = 1.0, target_hit = make("CombatHit", {amount = 44, type = &"fire"})}
		],
	]
	store("hero.tscn", build("Hero", "Node2D", {}, hero))
	var monster = func(health):
		return [["Stats", "CombatStats", {team = 2, max_health = health, defence = hide}]]
	slime = store("slime.tscn", build("Slime", "Node2D", {}, monster.call(40)))
	store("bat.tscn", build("=1+1", "Node2D", {}, monster.call(10)))
	inherit("king.tscn", slime)
	store("level.tscn", build("Level", "Node2D", {}, [["A", slime], ["B", slime]]))
	await show_table()


func show_table():
	choose("Balance Table")
	dock = part("BalanceTable")
	await until(dock.is_visible_in_tree)
	await show_rows(0)


func show_rows(kind):
	dock.get_node("%Rows").select(kind)
	dock.refresh()
	await settled()


func settled():
	await until(func(): return not dock.get_node("%Writer").is_writing(), 60.0)
	await until(dock.get_node("%Sheet").is_complete)


func names():
	return rows_of(dock.get_node("%Names")).slice(0, -1).map(func(row): return row[0])


func column_of(list, title):
	var name_of = (
		list.get_column_title_tooltip_text if list.name == "Numbers" else list.get_column_title
	)
	return range(list.columns).map(name_of).find(title)


func cell(row, column, list = "%Numbers"):
	return rows_of(dock.get_node(list))[names().find(row)][column_of(dock.get_node(list), column)]


func result(row, rival):
	return cell(row, rival, "%Results")


func type_into(row, column, text):
	var list = dock.get_node("%Numbers")
	list.get_root().get_child(names().find(row)).select(column_of(list, column))
	await frames(2)
	check(list.edit_selected(), "the cell cannot be edited")
	editor_part("LineEdit", list)[0].text_submitted.emit(text)
	await settled()


func import(text):
	dock.import_csv(write(CSV, text))
	await settled()


func undo_last(redoes = false):
	await press_undo(redoes)
	await settled()


func text_of(file):
	return FileAccess.get_file_as_string(GAME + file)


func tidy_up():
	dock.get_parent().close()
	await clear_game()


func test_each_creature_meets_each_attack():
	await make_game()
	same(names(), ["=1+1", "Hero", "King", "Slime"])
	same(
		[result("Slime", "Hero/Swing"), result("Slime", "Hero/Flame")],
		["4 hits, 1.5 s", "2 hits, 2 s"]
	)
	same([result("=1+1", "Hero/Swing"), result("Hero", "Hero/Swing")], ["1 hit, 0 s", "same team"])
	dock.get_node("%Filter").text = "king, flame"
	await show_rows(1)
	same([names(), rows_of(dock.get_node("%Results"))[0]], [["Hero/Flame"], ["2 hits, 2 s"]])
	dock.get_node("%Filter").text = ""
	await tidy_up()


func test_a_row_stays_level_with_its_name_to_the_end():
	var bats = range(30).map(
		func(index): return ["Bat%d" % index, "Node2D", {}, [["Stats", "CombatStats"]]]
	)
	store("cave.tscn", build("Cave", "Node2D", {}, bats))
	for index in 12:
		store("hit_%d.tres" % index, make("CombatHit"))
	await show_table()
	await frames(3)
	var lists = ["%Names", "%Numbers", "%Results"].map(dock.get_node)
	lists[2].scroll_to_item(lists[2].get_root().get_child(-1))
	await frames(3)
	var offsets = lists.map(func(list): return list.get_scroll().y)
	check(offsets[0] > 0.0 and offsets.count(offsets[0]) == 3, str(offsets))
	await tidy_up()


func test_an_edit_reaches_its_file_and_those_who_use_it_and_is_undone():
	await make_game()
	var level = await open_scene(GAME + "level.tscn")
	await type_into("Slime", "max_health", "60")
	check("max_health = 60" in text_of("slime.tscn"), text_of("slime.tscn"))
	same([cell("King", "max_health"), result("Slime", "Hero/Swing")], ["60", "6 hits, 2.5 s"])
	same(Array(EditorInterface.get_open_scenes()), [GAME + "level.tscn"])
	level = EditorInterface.get_edited_scene_root()
	same(level.get_node("A/Stats").max_health, 60)
	await type_into("King", "resistance.fire", "100%")
	same([result("=1+1", "Hero/Flame"), '"fire": 1.0' in text_of("hide.tres")], ["no harm", true])
	await type_into("Hero", "armour", "3")
	await type_into("Hero", "max_health", "lots")
	check("is not a number" in dock.get_node("%Status").text)
	for step in 3:
		await undo_last()
	same([cell("Slime", "max_health"), cell("Slime", "resistance.fire")], ["40", "0.5"])
	check("max_health = 40" in text_of("slime.tscn") and not "armour" in text_of("hero.tscn"))
	await undo_last(true)
	same(cell("Slime", "max_health"), "60")
	await tidy_up()


func test_an_open_scene_is_changed_and_left_to_save():
	await make_game()
	var hero = await open_scene(GAME + "hero.tscn")
	var before = text_of("hero.tscn")
	await show_rows(1)
	await type_into("Hero/Swing", "amount", "17")
	await type_into("Hero/Swing", "cooldown", "0,25")
	same([hero.get_node("Sword").hit.amount, hero.get_node("Swing").cooldown], [17, 0.25])
	same([result("Hero/Swing", "Slime"), text_of("hero.tscn") == before], ["2 hits, 0.25 s", true])
	check("(*)" in editor_part("TabBar", editor_part("EditorSceneTabs")[0])[0].get_tab_title(0))
	EditorInterface.close_scene()
	await until(func(): return cell("Hero/Swing", "amount") == "7", 30.0, "the discarded edit")
	await tidy_up()


func test_a_preset_is_edited_in_the_scene_that_uses_it():
	var preset = PRESETS + "enemy_2d.tscn"
	var before = FileAccess.get_file_as_string(preset)
	var fighters = [["Hero", PRESETS + "hero_2d.tscn"], ["Slime", preset], ["Spider", preset]]
	store("level.tscn", build("Level", "Node2D", {}, fighters))
	await show_table()
	await type_into("Slime", "max_health", "24")
	await shot_of_bottom_panel("editor_table", dock, 225)
	same(
		[names(), result("Slime", "Hero/Swing"), cell("Spider", "max_health")],
		[["Hero", "Slime", "Spider"], "2 hits, 0.45 s", "60"]
	)
	await show_rows(1)
	await type_into("Spider/Bite", "amount", "50")
	same([cell("Slime/Bite", "amount"), cell("Spider/Bite", "amount")], ["15", "50"])
	check(
		"amount = 50" in text_of("level.tscn") and FileAccess.get_file_as_string(preset) == before
	)
	await tidy_up()


func test_a_file_goes_out_and_comes_back_as_one_step():
	await make_game()
	dock.export_csv(CSV)
	var exported = FileAccess.get_file_as_string(CSV)
	check("\n'=1+1,res://game/bat.tscn:Stats,10,2," in exported, exported)
	await import(exported)
	same(dock.get_node("%Status").text, "Changed 0 numbers.")
	var edited = (
		exported
		. replace("slime.tscn:Stats,40", "slime.tscn:Stats,1200")
		. replace(",", ";")
		. replace(";0.5;", ";0,25;")
	)
	await import("\ufeffBalance;;\r\n\r\n" + edited.replace("\n", "\r\n"))
	same(
		[cell("Slime", "max_health"), cell("King", "max_health"), cell("King", "resistance.fire")],
		["1200", "40", "0.25"]
	)
	check("cooldown = 0.25" in text_of("hero.tscn"))
	await undo_last()
	dock.export_csv(CSV)
	same(FileAccess.get_file_as_string(CSV), exported)
	check(not "max_health" in text_of("king.tscn"), "the king no longer follows the slime")
	await tidy_up()


func test_a_bad_cell_is_named_and_changes_nothing():
	await make_game()
	await import(
		"where,max_health\nres://game/slime.tscn:Stats,50\n\nres://game/bat.tscn:Stats,ten\n"
	)
	var dialog = dock.get_node("%Faults")
	check(
		(
			dialog.visible
			and 'Row 4, column B (max_health): "ten" is not a number.' in dialog.dialog_text
		)
	)
	same(cell("Slime", "max_health"), "40")
	dialog.hide()
	await tidy_up()
