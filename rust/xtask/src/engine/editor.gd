@tool
extends SceneTree
## Fills in the Android settings that lead nowhere, and prints what xtask needs to know.


func _initialize() -> void:
	await process_frame
	var facts := {
		"data": EditorInterface.get_editor_paths().get_data_dir(),
		"java": _settle("export/android/java_sdk_path", "JAVA_HOME", "bin"),
		"android_sdk": _settle("export/android/android_sdk_path", "ANDROID_HOME", "platform-tools"),
	}
	print("editor facts: ", JSON.stringify(facts))
	quit()


## The editor reads the variable only when it first makes its settings, and keeps even an empty one.
func _settle(setting: String, variable: String, subfolder: String) -> bool:
	var settings := EditorInterface.get_editor_settings()
	for folder: String in [settings.get_setting(setting), OS.get_environment(variable)]:
		if folder and DirAccess.dir_exists_absolute(folder.path_join(subfolder)):
			settings.set_setting(setting, folder)
			return true
	return false
