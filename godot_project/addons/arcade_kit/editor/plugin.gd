@tool
extends EditorPlugin
## Adds the balance lab, or says how to build the library. It names no class of the library, so
## that it also loads without it.

const NOT_BUILT := (
	"The Arcade Kit library is not built for this computer yet. Close the editor and run\n\n"
	+ "    cargo xtask build\n\nin the repository, or install the addon from its zip."
)

var _dock: EditorDock


func _enter_tree() -> void:
	if not ClassDB.class_exists(&"CombatStats"):
		_explain_missing_library()
		return
	var folder := (get_script() as Script).resource_path.get_base_dir()
	_dock = EditorDock.new()
	_dock.title = "Balance Lab"
	_dock.default_slot = EditorDock.DOCK_SLOT_BOTTOM
	_dock.available_layouts = EditorDock.DOCK_LAYOUT_HORIZONTAL | EditorDock.DOCK_LAYOUT_FLOATING
	var lab := (load(folder.path_join("balance_dock.tscn")) as PackedScene).instantiate()
	lab.set(&"docked", true)
	_dock.add_child(lab)
	add_dock(_dock)
	EditorInterface.get_inspector().property_edited.connect(_recheck_matches)


func _exit_tree() -> void:
	if _dock:
		EditorInterface.get_inspector().property_edited.disconnect(_recheck_matches)
		remove_dock(_dock)
		_dock.queue_free()


func _explain_missing_library() -> void:
	print(NOT_BUILT)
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
