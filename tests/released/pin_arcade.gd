extends "../arcade/progress_case.gd"
## Lets bots play each game, and copies the player's files into $ARCADE_RELEASE/player.

const BOTS := {
	garden = "melon_keeper", weapon_master = "skilled", artillery = "skilled", ring = "learner"
}
const RUN_FILES := {ring = ["ring_match", "career"]}
const OTHER_FILES := ["last_match", "medals", "scores", "settings", "weapon_master_purse"]
const SECONDS_BEFORE_A_SAVE := 200

var folder := OS.get_environment("ARCADE_RELEASE").path_join("player")


func test_the_files_of_a_player():
	DirAccess.make_dir_recursive_absolute(folder)
	Settings.change("music_volume", 0.3)
	Settings.change("language", "es")
	Settings.change("left_handed", true)
	same(Bindings.rebind(&"ring_coach", key_event(KEY_B)), &"")
	for id in BOTS:
		save_in_mid_run(id)
		await load("res://tests/playtest/games/%s.gd" % id).play(self, BOTS[id], "normal")
	await open(CHALLENGE, {mode = "no_warning"})
	await frames(400)
	keep(OTHER_FILES + ["ring_challenge"])


func key_event(code):
	var event = InputEventKey.new()
	event.physical_keycode = code
	return event


func save_in_mid_run(id):
	await frames(SECONDS_BEFORE_A_SAVE * 60)
	var boxing = get_tree().current_scene.get_node_or_null("Fight/BoxingMatch")
	if boxing:
		await until(func(): return boxing.phase == "fighting" and boxing.points > 0, 200.0)
	keep(RUN_FILES.get(id, [id]))


func keep(titles):
	Arcade.leaving.emit()
	wait_for_saves()
	for title in titles:
		var file = title + ".json"
		same(DirAccess.copy_absolute("user://" + file, folder.path_join(file)), OK, file)
