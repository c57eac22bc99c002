@tool
extends ArcadeCheck
## The yellow triangles of the kit's nodes, in every scene.

const KitLibrary := preload("../library.gd")
## Other checks find these in the whole project, and at their cause.
const FOUND_ELSEWHERE: Array[String] = [
	"No CombatStats has the attribute",
	"No hurtbox of this scene",
	"Give it one of its own",
	"since its ID is empty",
	"has no ID",
	"which is not there",
]

var _warnings: Dictionary[Node, Array] = {}


func _check() -> void:
	var by_scene: Dictionary[String, Array] = {}
	for node: Node in _survey.nodes:
		_silence_script(node)
		by_scene.get_or_add(_survey.place_of(node).file, []).append(node)
	# A node finds its clock or its weather only in the tree. Here it is apart from the open scene.
	var stage := SubViewport.new()
	stage.own_world_3d = true
	stage.gui_embed_subwindows = true
	stage.render_target_update_mode = SubViewport.UPDATE_DISABLED
	stage.process_mode = Node.PROCESS_MODE_DISABLED
	(Engine.get_main_loop() as SceneTree).root.add_child(stage)
	for file: String in by_scene:
		var nodes := by_scene[file].filter(_may_warn)
		if nodes:
			_check_scene(_survey.scenes[file], nodes, stage)
	stage.free()
	_report_lasting()


func _check_scene(root: Node, nodes: Array, stage: Node) -> void:
	var shelf := root.get_parent()
	root.reparent(stage, false)
	for node: Node in nodes:
		var warnings := KitLibrary.warnings_of(node)
		if _is_widget(node) and node.has_method(&"_get_configuration_warnings"):
			warnings += node._get_configuration_warnings()
		_warnings[node] = Array(warnings).filter(_is_found_only_here)
	root.reparent(shelf, false)


## A scene may get what it lacks where it is used. As in the Scene dock, hidden nodes show nothing.
func _report_lasting() -> void:
	var mended: Dictionary[Array, bool] = {}
	for node: Node in _warnings:
		for origin: Node in _survey.origins_of(node):
			for warning: String in _warnings.get(origin, []):
				if warning not in _warnings[node]:
					mended[[origin, warning]] = true
	for node: Node in _warnings:
		var root := _survey.scenes[_survey.place_of(node).file]
		if node.owner in [null, root] or root.is_editable_instance(node.owner):
			for warning: String in _warnings[node]:
				if [node, warning] not in mended:
					report(node, warning)


func _is_found_only_here(warning: String) -> bool:
	return not FOUND_ELSEWHERE.any(func(words: String) -> bool: return words in warning)


## A check must not run the project's tool scripts as if their scenes were opened.
func _silence_script(node: Node) -> void:
	var script: Script = node.get_script()
	if script and script.is_tool() and not _survey.is_in_addon(script.resource_path):
		node.set_script(null)


func _is_widget(node: Node) -> bool:
	var script: Script = node.get_script()
	return script != null and script.is_tool()


func _may_warn(node: Node) -> bool:
	return _is_widget(node) or ClassDB.class_get_api_type(node.get_class()) == ClassDB.API_EXTENSION
