@tool
extends EditorExportPlugin
## Checks the project as it is exported. Each problem is a warning, and the export goes on.

signal checked(check: KitProjectCheck)

const KitProjectCheck := preload("project_check.gd")
## A project setting.
const IS_ON := "arcade_kit/check_on_export"


func _get_name() -> String:
	return "Arcade Kit"


func _export_begin(_features: PackedStringArray, _debug: bool, _path: String, _flags: int) -> void:
	if not ProjectSettings.get_setting(IS_ON, true):
		return
	var check := KitProjectCheck.new()
	for problem: KitProjectCheck.KitProblem in check.problems:
		get_export_platform().add_message(
			EditorExportPlatform.EXPORT_MESSAGE_WARNING, "Check Project", str(problem)
		)
	if check.problems:
		checked.emit(check)
