@tool
extends EditorPlugin
## Starts the designer's tools and the balance lab, or says how to build the library. It names no
## class of the library, so that it also loads without it.

const NOT_BUILT := (
	"The Arcade Kit library is not built for this computer yet. Close the editor and run\n\n"
	+ "    cargo xtask build\n\nin the repository, or install the addon from its zip."
)
## A project setting. Without it, the library turns this plugin on.
const STAYS_OFF := "arcade_kit/plugin_stays_off"
## What a terminal can ask for after "--", and the script that does it.
const COMMANDS: Dictionary[String, String] = {
	"check_project": "check/command.gd", "translation_template": "translation/command.gd"
}

var _tools: EditorPlugin
var _has_lab := false


func _enter_tree() -> void:
	if not ClassDB.class_exists(&"CombatStats"):
		_explain_missing_library()
		return
	_tools = load(_editor_folder().path_join("tools.gd")).new()
	add_child(_tools)
	scene_closed.connect(Callable(_tools, &"after_scene_closed").unbind(1))
	for command: String in _commands_given():
		add_child(load(_editor_folder().path_join(COMMANDS[command])).new())
	EditorInterface.get_inspector().property_edited.connect(_recheck_matches)
	for sign_of_boxing: Signal in _signs_of_boxing():
		sign_of_boxing.connect(_offer_lab)
	_offer_lab()


func _exit_tree() -> void:
	if _tools == null:
		return
	EditorInterface.get_inspector().property_edited.disconnect(_recheck_matches)
	for sign_of_boxing: Signal in _signs_of_boxing():
		sign_of_boxing.disconnect(_offer_lab)


func _enable_plugin() -> void:
	ProjectSettings.set_setting(STAYS_OFF, null)


func _disable_plugin() -> void:
	ProjectSettings.set_setting(STAYS_OFF, true)


func _build() -> bool:
	if _tools:
		_tools.call(&"before_play")
	return true


func _signs_of_boxing() -> Array[Signal]:
	return [
		EditorInterface.get_resource_filesystem().filesystem_changed,
		EditorInterface.get_inspector().edited_object_changed,
	]


## The lab comes with the project's first boxer, or as a boxer or a match is inspected.
func _offer_lab() -> void:
	if _has_lab:
		return
	var edited := EditorInterface.get_inspector().get_edited_object()
	var is_inspected := edited != null and edited.get_class() in ["BoxerProfile", "BoxingMatch"]
	if is_inspected or _holds_boxer(EditorInterface.get_resource_filesystem().get_filesystem()):
		_add_lab()


## The boxer of the addon's own sample does not count.
func _holds_boxer(folder: EditorFileSystemDirectory) -> bool:
	if folder == null or folder.get_path() == _editor_folder().get_base_dir() + "/":
		return false
	for index: int in folder.get_file_count():
		if folder.get_file_type(index) == &"BoxerProfile":
			return true
	for index: int in folder.get_subdir_count():
		if _holds_boxer(folder.get_subdir(index)):
			return true
	return false


func _add_lab() -> void:
	_has_lab = true
	var lab := (load(_editor_folder().path_join("balance_dock.tscn")) as PackedScene).instantiate()
	lab.set(&"docked", true)
	_tools.call(&"add_bottom_dock", "Balance Lab", lab)


func _commands_given() -> Array:
	return COMMANDS.keys().filter(
		func(word: String) -> bool: return word in OS.get_cmdline_user_args()
	)


func _editor_folder() -> String:
	return (get_script() as Script).resource_path.get_base_dir()


func _explain_missing_library() -> void:
	print(NOT_BUILT)
	if _commands_given():
		get_tree().quit(2)
	var dialog := AcceptDialog.new()
	dialog.title = "Arcade Kit"
	dialog.dialog_text = NOT_BUILT
	dialog.exclusive = false
	add_child(dialog)
	# Later than the editor's own start-up windows, which would cover it.
	get_tree().create_timer(1.0).timeout.connect(dialog.popup_centered)


## A match is not told when an attack deep inside its opponent is edited.
func _recheck_matches(_property: String) -> void:
	var scene := EditorInterface.get_edited_scene_root()
	if scene:
		for node: Node in scene.find_children("*", "BoxingMatch") + [scene]:
			node.update_configuration_warnings()
