extends "horde_case.gd"
## `save SEED PATH` plays into the night and saves it, and `load SEED PATH` loads that. Each then
## prints what happens in the next minute, for `cargo xtask test` to compare.

const SAVED_AT := 215.0


func run(arguments):
	var words = arguments.split(" ", true, 2)
	var path = words[2]
	# The loading game rolls other dice, until the save gives it the original's.
	seed((words[0] + words[1]).hash())
	await enter()
	var save = horde.get_node("ArcadeSave")
	if arguments.begins_with("save"):
		witch.stats.max_health = 100_000
		while (
			horde.seconds < SAVED_AT or get_tree().paused or horde.get_node("Space").get_count() < 5
		):
			await play_on()
	Hands.let_go()
	var is_done = (
		save.save_scene(horde, path)
		if arguments.begins_with("save")
		else save.load_scene(horde, path)
	)
	if not is_done or save.skipped:
		push_error(save.last_error, save.skipped)
	print(
		(
			"in mid-fight: %d monsters, %d shots"
			% [crowd.monsters.size(), horde.get_node("Space").get_count()]
		)
	)
	var end = horde.seconds + 60.0
	while horde.seconds < end:
		await play_on()
		print("future: %s, %d" % [summary(), describe().hash()])
	Hands.let_go()
	get_tree().unload_current_scene()
	await frames(30)


func play_on():
	if get_tree().paused:
		Bot.pick(horde)
	else:
		Bot.walk(horde)
	await frames(6)


func describe():
	var creatures = [witch] + Array(crowd.monsters)
	var facts = creatures.map(func(each): return [each.position, each.stats.health])
	return var_to_str(
		[facts, horde.get_node("Space").get_state().shots.map(func(shot): return shot.position)]
	)
