@tool
extends "res://tests/editor/editor_case.gd"


func shipped(suffix):
	return files("res://", suffix).filter(func(path): return not "/tests/" in path)


func check_no_widget_warns(scene):
	for node in [scene] + scene.find_children("*"):
		var script = node.get_script()
		if script and script.resource_path.get_base_dir() in WIDGET_FOLDERS:
			var where = "%s in %s" % [node.name, scene.scene_file_path]
			same(Array(node._get_configuration_warnings()), [], where)


func test_opening_and_saving_changes_no_scene_or_resource():
	for path in shipped(".tscn") + shipped(".tres"):
		var before = FileAccess.get_file_as_string(path)
		if path.ends_with(".tscn"):
			check_no_widget_warns(await edit(path))
			# The engine frowns on a root that is moved, but users' scenes rely on this one's offset.
			var warnings = warnings_in_dock()
			same(warnings.size(), int(path.ends_with("/damage_numbers.tscn")), path + str(warnings))
			EditorInterface.save_scene_as(path, false)
			EditorInterface.close_scene()
		else:
			ResourceSaver.save(load(path))
		await frames()
		check(FileAccess.get_file_as_string(path) == before, path + " changed")
