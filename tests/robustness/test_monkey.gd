extends "../arcade/arcade_case.gd"
## A monkey plays from each screen. Nothing may be logged, no menu may be missing or lack the focus,
## and afterwards one device must be enough to reach the title.
##
## $ARCADE_MONKEY_SEED plays one seed alone, to repeat a failure.

const Monkey := preload("monkey.gd")
const WayOut := preload("way_out.gd")
const BURSTS := 5
const BURST_FRAMES := 14
## Enough to walk down the whole list of controls.
const MOST_STEPS := 90

## Held, so that the many changes of screen load nothing anew.
var scenes = (GAMES + [TITLE, RING]).map(func(path): return load(path))
var starts = [
	open.bind(TITLE),
	open.bind(SETTINGS),
	open_rebinding,
	open.bind("res://arcade/credits.tscn"),
	open.bind("res://games/artillery/menu.tscn"),
	open.bind("res://games/weapon_master/menu.tscn"),
	open.bind("res://games/garden/menu.tscn"),
	open.bind(RING),
	open_damaged_career,
	open_match,
	open_interval,
	open_verdict,
	open_replay,
	open_ending,
	open_fight_select,
	open_gym,
	open.bind(GARDEN),
	open_market,
	open.bind(WEAPON_MASTER),
	open_upgrades,
	open.bind(ARTILLERY),
	open_paused.bind(GARDEN, "Leave"),
	open_paused.bind(WEAPON_MASTER, "Restart"),
	open_paused.bind(ARTILLERY, "Settings"),
	open_offered_results.bind(GARDEN),
	open_offered_results.bind(WEAPON_MASTER),
	open_results.bind(ARTILLERY),
	open.bind("res://arcade/licences.tscn"),
	open_title_with_runs,
	open_modes,
	open.bind("res://games/ring/challenge.tscn", {mode = "sudden_death"}),
	open.bind(WEAPON_MASTER, {mode = "boss_rush"}),
	open.bind(ARTILLERY, {two_players = true}),
	open_shop,
]


func open_rebinding():
	var panel = await open(SETTINGS)
	panel.find_child("Tabs").current_tab = 1
	await frames(2)
	panel.find_child("Pause").get_node("Gamepad").grab_focus()
	await press(KEY_ENTER)


func open_title_with_runs():
	await open_match()
	await open(WEAPON_MASTER)
	await open(TITLE)


## With a mode unlocked, and a saved run to ask about.
func open_modes():
	var game = (await open(WEAPON_MASTER)).game
	Arcade.medals.report(game, "bosses_beaten", 1)
	await open("res://arcade/progress/medals_and_modes.tscn", {game = game.resource_path})


func open_shop():
	var game = await open(ARTILLERY)
	game.get_node("%RightTank").stats.take_damage(9999)
	game.get_node("ArtilleryMatch").fire(-70.0, 30.0)
	game.get_node("ArtilleryMatch").advance(60.0)
	await until(game.get_node("Shop").is_visible)


func open_upgrades():
	var game = await open(WEAPON_MASTER)
	game.get_node("Loadout").grant_picks(2)
	game.get_node("Picker").open()


func open_market():
	(await open(GARDEN)).get_node("GameClock").advance_to(6)
	await frames(60)


func open_damaged_career():
	make("BoxingCareer").save_to("user://career.json")
	write("user://career.json", "{")
	await open(RING)


func open_replay():
	(await open_verdict()).get_node("%Verdict/%Replay").pressed.emit()


func open_fight_select():
	make("BoxingCareer", {opponent = 14}).save_to("user://career.json")
	var ring = await open(RING)
	ring.get_node("%Continue").pressed.emit()
	return ring


func open_gym():
	(await open_fight_select()).get_node("%FightSelect").chosen.emit(7)


func open_ending():
	var ring = await open_fight_select()
	ring._is_ending_due = true
	ring._go_on()


func open_paused(path, button):
	var menu = (await open(path)).get_node("PauseMenu")
	menu.open()
	menu.find_child(button).grab_focus()


func open_offered_results(path):
	await open_results(path)
	await frames(60)


func slow_test_no_input_logs_an_error_or_strands_the_player():
	get_tree().auto_accept_quit = false
	var only = OS.get_environment("ARCADE_MONKEY_SEED")
	for seed_value in [only.to_int()] if only else range(starts.size() * (40 if long else 2)):
		var trouble = await play(seed_value)
		var logged = log.take()
		check(not trouble and not logged, "seed %d: %s %s" % [seed_value, trouble, logged])
		await start_afresh()
	get_tree().auto_accept_quit = true


## Returns what went wrong, or nothing.
func play(seed_value):
	var monkey = Monkey.new(seed_value)
	await starts[seed_value % starts.size()].call()
	Input.emulate_mouse_from_touch = monkey.chance(0.5)
	if monkey.chance(0.4):
		monkey.rebind()
	for burst in monkey.dice.randi_range(1, BURSTS):
		for frame in BURST_FRAMES:
			monkey.act()
			await frames()
		await frames(3)
		if fault_on_screen():
			return "%s on %s" % [fault_on_screen(), screen()]
	Hands.let_go()
	return await go_home(monkey.pick(Bindings.Device.values()))


func fault_on_screen():
	var buttons = get_tree().root.find_children("*", "Button", true, false).filter(
		func(button): return button.is_visible_in_tree() and button.can_process()
	)
	buttons = buttons.filter(func(button): return button.focus_mode != Control.FOCUS_NONE)
	if get_tree().paused and buttons.is_empty():
		return "paused with no menu"
	var offers = buttons.any(func(button): return not button.disabled)
	if offers and get_viewport().gui_get_focus_owner() == null:
		return "a menu without the focus"
	return ""


func go_home(device):
	var player = WayOut.new(device)
	for step in MOST_STEPS:
		await frames(3)
		await menu_ready()
		if player.is_home():
			return ""
		player.step()
	var where = [Bindings.Device.find_key(device), screen(), await focused()]
	return "no way out by %s from %s, with the focus on '%s'" % where


## So that each seed plays the same, whichever came before it.
func start_afresh():
	while Arcade.is_asking():
		Arcade.get_node("Dialog").free()
	await tidy_up()
	get_window().mode = Window.MODE_WINDOWED
	get_window().size = SCREEN
	Arcade.last_game = ""
