extends Node
## Plays the scene of first_fight.gd by the keyboard. It reads its task from a file, and writes
## what it saw to another.

const GAME := "res://game/"

var level = load(GAME + "fight.tscn").instantiate()
var hero = level.get_node("Hero")
var slime = level.get_node("Enemy")


func _ready():
	add_child(level)
	# The editor's Combat tab must listen before the fight begins.
	get_tree().paused = true
	while not FileAccess.file_exists(GAME + "task") or task().is_empty():
		await idle()
	get_tree().paused = false
	var seen = await call(task())
	get_tree().paused = true
	FileAccess.open(GAME + "seen.part", FileAccess.WRITE).store_string(var_to_str(seen))
	DirAccess.rename_absolute(GAME + "seen.part", GAME + "seen")
	while EngineDebugger.is_active():
		await idle()
	get_tree().quit()


func task():
	return FileAccess.get_file_as_string(GAME + "task")


func fight():
	var hits = damage_to(slime.stats)
	var bite = (await hero.stats.damaged)[0]
	await attack_until(slime.stats.is_dead)
	return {bite = bite, hits = hits}


func burn():
	var hits = damage_to(slime.stats)
	var icons = slime.get_node("CombatStatusIcons")
	await hero.stats.damaged
	await attack_until(func(): return not hits.is_empty())
	var counts = [icons.get_child_count()]
	await get_tree().create_timer(3.5).timeout
	counts.append(icons.get_child_count())
	var one_hit = hits.duplicate()
	await attack_until(func(): return slime.stats.get_stacks(&"burn") == 3)
	var tick = (await slime.stats.damaged)[0]
	return {one_hit = one_hit, icons = counts, strongest_tick = tick}


func crate():
	var box = level.get_node("Crate")
	var bar = box.get_node("CombatHealthBar")
	var hits = damage_to(box.stats)
	var seen = {bar = [bar.visible]}
	await until(func(): return hero.position.distance_to(slime.position) < 70.0)
	await attack_until(func(): return slime.stats.get_stacks(&"burn") == 2)
	await shot("start_game")
	await attack_until(slime.stats.is_dead)
	seen.after_the_slime = box.stats.health
	hero.stats.health = 20
	hold(KEY_A, true)
	await until(func(): return hero.position.distance_to(box.position) < 50.0)
	hold(KEY_A, false)
	await attack_until(func(): return not hits.is_empty())
	seen.bar.append(bar.visible)
	await attack_until(func(): return not level.has_node("Crate"))
	return seen.merged({hits = hits, healed = hero.stats.health - 20})


## A list that grows by the amount of each hit.
func damage_to(stats):
	var amounts = []
	stats.damaged.connect(func(amount, _source, _critical): amounts.append(amount))
	return amounts


func attack_until(condition):
	hold(KEY_SPACE, true)
	await until(condition)
	hold(KEY_SPACE, false)


func hold(key, is_down):
	var event = InputEventKey.new()
	event.physical_keycode = key
	event.pressed = is_down
	Input.parse_input_event(event)


func until(condition):
	while not condition.call():
		await get_tree().physics_frame


## The game runs as fast as it can, so waiting for the editor must leave the processor free.
func idle():
	OS.delay_msec(20)
	await get_tree().process_frame


func shot(title):
	var folder = OS.get_environment("ARCADE_SHOTS")
	if folder and DisplayServer.get_name() != "headless":
		await get_tree().create_timer(0.3).timeout
		RenderingServer.force_draw()
		var image = get_viewport().get_texture().get_image()
		var middle = image.get_used_rect().get_center()
		var area = Rect2i(middle - Vector2i(340, 190), Vector2i(720, 290))
		image.get_region(area).save_png(folder.path_join(title + ".png"))
