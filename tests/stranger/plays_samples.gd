extends SceneTree
## Runs each sample for a while, with keys down, as F6 would in a project that holds only the addon.

const SAMPLES := {
	arena = "Fighters/Hero", yard = "Runner", horde = "Crowd/Witch", sparring = "Player/Gloves"
}


func _initialize():
	for sample in SAMPLES:
		change_scene_to_file("res://addons/arcade_kit/samples/%s/%s.tscn" % [sample, sample])
		await scene_changed
		var player = current_scene.get_node(SAMPLES[sample])
		var start = player.position
		var has_moved = false
		for frame in 600:
			press([KEY_RIGHT, KEY_Z, KEY_X, KEY_C][frame / 30 % 4], frame % 30 < 20)
			await process_frame
			has_moved = has_moved or player.position != start
		if not has_moved:
			push_error("the keys did nothing in " + sample)
	await play_skirmish()
	for dimension in ["2D", "3D"]:
		await fight_with_presets(dimension)
	unload_current_scene()
	# The mixer lets go of a sound only on its next turn, in real time.
	OS.delay_msec(300)
	await process_frame
	quit()


func play_skirmish():
	change_scene_to_file("res://addons/arcade_kit/samples/skirmish/skirmish.tscn")
	await scene_changed
	for frame in 600:
		press(KEY_ENTER, frame % 10 < 5)
		await process_frame
	if current_scene.get_node("Fighters/Slime/Stats").get_health_ratio() == 1.0:
		push_error("the keys did nothing in skirmish")


## A new scene, a hero and an enemy, and nothing else.
func fight_with_presets(dimension):
	var level = ClassDB.instantiate("Node" + dimension)
	for preset in ["hero", "enemy"]:
		var path = "res://addons/arcade_kit/presets/%s_%s.tscn" % [preset, dimension.to_lower()]
		level.add_child(load(path).instantiate())
	change_scene_to_node(level)
	await scene_changed
	for frame in 600:
		press(KEY_SPACE, frame % 10 < 5)
		await process_frame
	if level.has_node("Enemy") or not level.has_node("Hero"):
		push_error("the ready-made hero did not win in " + dimension)


func press(key, is_down):
	var event = InputEventKey.new()
	event.keycode = key
	event.physical_keycode = key
	event.pressed = is_down
	Input.parse_input_event(event)
