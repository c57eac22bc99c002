@tool
extends "res://tests/editor/editor_case.gd"


func test_bars_preview_and_no_gameplay_runs():
	var garden = await edit("res://games/garden/garden.tscn")
	var stats = garden.get_node("Gardener/CombatStats")
	stats.stamina = 250
	await get_tree().create_timer(0.5).timeout
	same(
		[
			garden.get_node("Hud/Safe/Stamina").value,
			stats.stamina,
			garden.get_node("GameClock").get_time_text()
		],
		[50.0, 250, "06:00"]
	)
	EditorInterface.close_scene()


func test_the_lab_runs_over_many_frames_and_can_be_cancelled():
	var dock = EditorInterface.get_base_control().find_child("BalanceDock", true, false)
	var lab = dock.get_node("BalanceLab")
	dock.run(load("res://games/ring/opponents/tempo.tres"))
	await frames(2)
	dock.cancel()
	var progress = lab.progress
	await frames(5)
	check(progress > 0.0 and progress < 1.0 and lab.progress == progress)
	dock.get_node("%Run").pressed.emit()
	await until(func(): return dock.get_node("%Results").visible, 600.0)
	same(
		[dock.get_node("%Matches").item_count, dock.get_node("%WinRates").get_child_count()],
		[1000, 30]
	)


## The arcade has a value of its own. In a new project, the setting is there only if it is declared.
func test_the_labs_replay_scene_is_offered_in_the_project_settings():
	same(ProjectSettings.property_get_revert("arcade_kit/replay_scene"), "")
