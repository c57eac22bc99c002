@tool
extends "window_case.gd"
# gdlint: disable=max-line-length
## The Combat tab, with a game that runs in a process of its own.

const EXPECTED := [
	"hit | StruckFoe | Sword | Struck | 10 - 3 armour = 7 physical; 93 left",
	"miss | StruckFoe | Sword | Struck | already hit in this swing; Repeat Seconds is 0",
	"miss | MaskedFoe | Sword | Masked | the shapes overlap, but the mask lacks the layer: the Mask has layer 1, and the hurtbox is on layer 3",
	"miss |  | Spikes | Solid | the shapes overlap, but the mask lacks the layer: the Mask has layer 1, and the hurtbox is on layers 2, 3",
	"miss | FriendFoe | Sword | Friend | the same team: both have Team 1",
	"miss | BareFoe | Sword | Bare | it touches the body, which has no hurtbox in play",
	"miss | UnseenFoe | Sword | Unseen | the shapes overlap, but the hurtbox has Monitorable off",
	"miss | OffFoe | Sword | Off | the hitbox has not been on yet: Active is off",
	"miss | UnarmedFoe | Sword | Unarmed | the hitbox has no Hit",
	"miss | NimbleFoe | Sword | Nimble | dodged, with a dodge_chance of 1.00",
	"miss | SafeFoe | Sword | Safe | invulnerable for 0.4 s",
	"hit | BackFoe | Sword | Back | 10 physical; 90 left",
	"miss | BackFoe | Sword | Back | already hit in this swing; Repeat Seconds is 0",
	"hit | FirstFoe | Sword | First | 10 physical; 90 left",
	"miss | FirstFoe | Sword | Second | the hitbox has struck its Max Targets of 1",
	"miss | FarFoe | Poke | Far | ability refused: out of its Reach of 20",
	"miss | FarFoe | Poor | Far | ability refused: it costs 5, and it has no Pool",
	'miss | FarFoe | Locked | Far | ability refused: it needs the tag "armed"',
	"hit | FarFoe | Zap | Far | 10 physical; 90 left; has burn",
	"miss | FarFoe | Zap | Far | ability refused: cooldown, 2.0 s left",
	"hit | FarFoe | burn | Far | 10 physical; 80 left",
	"miss | ShotMaskedFoe | a shot | ShotMasked | the shapes overlap, but the mask lacks the layer: the Target Mask has layer 1, and the hurtbox is on layer 3",
	"miss | ShotMaskedFoe | a shot |  | its Seconds ran out before it hit anyone",
	"miss | ShotFriendFoe | a shot | ShotFriend | the same team: both have Team 1",
	"miss | ShotFriendFoe | a shot |  | its Seconds ran out before it hit anyone",
	"kill |  |  | Last | 100 physical",
]

var tab
var reports := 0


func hits():
	return rows_of(tab.get_node("%Hits")).map(func(row): return " | ".join(row.slice(1)))


func creatures():
	return rows_of(tab.get_node("%Creatures"))


func filter(words):
	tab.get_node("%Filter").text = words
	tab.get_node("%Filter").text_changed.emit(words)


func start_game():
	var level = build("Level", "Node2D", {script = load("res://tests/stranger/misses.gd")})
	var path = store("misses.tscn", level)
	tab = await open_combat_tab()
	var count = func(message, _data): reports += int(message == "arcade_combat:report")
	editor_part("ScriptEditorDebugger")[0].debug_data.connect(count)
	EditorInterface.play_custom_scene(path)
	await wait_for(func(): return not creatures().is_empty(), "the first report")


func test_the_tab_tells_of_a_running_game():
	for step in [start_game, check_each_row, check_a_creature, check_a_crowd, check_silence]:
		if faults.is_empty():
			await step.call()
	EditorInterface.stop_playing_scene()
	await wait_for(func(): return "Run the game" in tab.get_node("%Status").text, "the end")
	await clear_game()


func check_each_row():
	store("fight", "")
	await wait_for(func(): return EXPECTED.back() in hits(), "the fight")
	same(EXPECTED.filter(func(row): return hits().count(row) != 1), [], "not once:")
	same(hits().filter(func(row): return row not in EXPECTED), [], "unexpected:")
	filter("MASKED layer")
	same(hits().size(), 2)
	filter("masked layer -shot")
	same(hits().size(), 1)
	filter("")
	tab.get_node("%ShowsMisses").button_pressed = false
	same(hits().size(), 6)
	tab.get_node("%ShowsMisses").button_pressed = true


func check_a_creature():
	await wait_for(func(): return creatures()[0][0] == "Knight", "the whole list")
	var knight = tab.get_node("%Creatures").get_root().get_child(0)
	same(knight.get_text(1), "100 of 100, team 1, rage")
	knight.select(0)
	await wait_for(func(): return knight.get_child_count() > 1, "the details")
	var lines = knight.get_children().map(
		func(line): return line.get_text(0) + ": " + line.get_text(1)
	)
	same(
		lines.slice(0, 3),
		[
			"max_health: 100",
			"attack: 10 + 5 rage = 15  (base from Attributes)",
			"armour: 2  (base from Defence)"
		]
	)
	check(lines[3].match("rage: status x1, 5* s left"), lines[3])
	check(lines[4].match("Shout: ability, cooldown, 5* s left"), lines[4])
	var inspected = EditorInterface.get_inspector().get_edited_object
	var is_selected = func():
		return inspected.call() and "Knight/Stats" in str(inspected.call().get("Node/path"))
	await wait_for(is_selected, "the selection")
	await shot_of_bottom_panel("combat_tab", tab, 360)


func check_a_crowd():
	store("crowd", "")
	await wait_for(func(): return EXPECTED.back() not in hits(), "the flood")
	same([hits().size(), creatures().size()], [500, 100])
	check("too fast" in tab.get_node("%Status").text)
	filter("rat299")
	await wait_for(func(): return hits().size() > 2 and creatures().size() == 1, "the last rat")
	check(hits().all(func(row): return "Rat299" in row))


func check_silence():
	for stop in [
		func(): tab.get_node("%Pause").button_pressed = true, tab.get_parent().get_child(0).show
	]:
		stop.call()
		await wait_for_quiet()
		tab.get_node("%Pause").button_pressed = false
		tab.show()
		var before = reports
		await wait_for(func(): return reports > before + 1, "new reports")


## Reports come five times a second.
func wait_for_quiet():
	for attempt in 20:
		var before = reports
		await get_tree().create_timer(1.0).timeout
		if reports == before:
			return
	check(false, "the game kept reporting")
