extends TestCase


func test_every_scene_runs_alone():
	var scenes = files("res://", ".tscn").filter(
		func(path): return not "/tests/" in path and not "/editor/" in path
	)
	check(scenes.size() > 60)
	for path in scenes.filter(can_load):
		await open(path)
		await frames(20)
		same(log.take(), [], path)


func test_the_addon_refers_to_nothing_outside_itself():
	for suffix in [".tscn", ".tres"]:
		for path in files("res://addons/arcade_kit", suffix):
			for dependency in ResourceLoader.get_dependencies(path):
				check("res://addons/arcade_kit/" in dependency, "%s needs %s" % [path, dependency])
