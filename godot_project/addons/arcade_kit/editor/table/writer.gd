@tool
extends Node
## Puts the table's edits into the project, with undo.
##
## An open scene is changed as by the Inspector, and is left to save. Any other file is saved at
## once. The editor itself opens and saves such a scene, so that all who use it follow.

## All edits so far are in. [param faults] names those that could not be made.
signal finished(faults: PackedStringArray)

const KitNumber := preload("number.gd")
const KitPlace := preload("../project/place.gd")
const KitSurvey := preload("../project/survey.gd")

## Each has a Number and its value, which is null to take an entry out.
var _waiting: Array[Array] = []
var _faults := PackedStringArray()
var _is_writing := false


func commit(title: String, changes: Dictionary[KitNumber, float]) -> void:
	var forward: Array[Array] = []
	var back: Array[Array] = []
	for number: KitNumber in changes:
		forward.append([number, changes[number]])
		back.append([number, number.value if number.is_set else null])
	var history := EditorInterface.get_editor_undo_redo()
	history.create_action(title, UndoRedo.MERGE_DISABLE, self, false, false)
	history.add_do_method(self, &"_write", forward)
	history.add_undo_method(self, &"_write", back)
	history.commit_action()


func is_writing() -> bool:
	return _is_writing


func _write(edits: Array[Array]) -> void:
	_waiting.append_array(edits)
	if not _is_writing:
		_is_writing = true
		# Scenes cannot be opened in the middle of an undo.
		_write_all.call_deferred()


func _write_all() -> void:
	var front := EditorInterface.get_edited_scene_root()
	var front_file := front.scene_file_path if front else ""
	_faults.clear()
	while _waiting:
		var file: String = _waiting[0][0].place.file
		var edits := _waiting.filter(func(edit: Array) -> bool: return edit[0].place.file == file)
		_waiting = _waiting.filter(func(edit: Array) -> bool: return edit[0].place.file != file)
		if edits[0][0].place.node:
			await _write_scene(file, edits)
		else:
			_write_resource(file, edits)
		if _waiting.is_empty() and front_file:
			await KitPlace.open_scene(front_file)
	_is_writing = false
	finished.emit(_faults)


func _write_resource(file: String, edits: Array) -> void:
	var resource := load(file) if ResourceLoader.exists(file) else null
	if _apply(resource, edits) and ResourceSaver.save(resource) != OK:
		_faults.append("Cannot save %s." % file)


func _write_scene(file: String, edits: Array) -> void:
	var was_open := file in EditorInterface.get_open_scenes()
	# Open scenes notice a newer file by its time, which is in whole seconds.
	while not was_open and _was_just_written(file):
		await get_tree().process_frame
	var root := await KitPlace.open_scene(file) if ResourceLoader.exists(file) else null
	# No frame may pass from here on, or another scene could be in front.
	if _apply(root, edits):
		EditorInterface.mark_scene_as_unsaved()
	if root and not was_open:
		EditorInterface.save_scene_as(file, false)
		if EditorInterface.get_edited_scene_root() == root:
			EditorInterface.close_scene()
		await get_tree().process_frame


func _was_just_written(file: String) -> bool:
	var now := int(Time.get_unix_time_from_system())
	return FileAccess.file_exists(file) and FileAccess.get_modified_time(file) == now


## Returns whether any was made.
func _apply(root: Object, edits: Array) -> bool:
	var has_changed := false
	for edit: Array in edits:
		var number: KitNumber = edit[0]
		var holder := _make_own(root, number.place) if root and number.place.find_in(root) else null
		if holder and number.property in holder:
			_assign(holder, number, edit[1])
			has_changed = true
		else:
			_faults.append("%s is no longer there." % number.home())
	return has_changed


## A scene stores a change only to an editable node, and none to a Resource of another file.
func _make_own(root: Object, place: KitPlace) -> Object:
	var holder: Variant = KitPlace.new(place.file, place.node).find_in(root)
	var instance: Node = holder.owner if holder is Node else null
	while instance and instance != root:
		root.set_editable_instance(instance, true)
		instance = instance.owner
	for step: Variant in place.steps:
		var next: Variant = KitPlace.take_step(holder, step)
		if next is Resource and KitSurvey.is_in_addon(next.resource_path):
			next = next.duplicate()
			holder[step] = next
		holder = next
	return holder


func _assign(holder: Object, number: KitNumber, value: Variant) -> void:
	if number.key.is_empty():
		holder.set(
			number.property, type_convert(value, TYPE_INT if number.is_whole else TYPE_FLOAT)
		)
		return
	var entries: Dictionary = holder.get(number.property).duplicate()
	if value == null:
		entries.erase(number.key)
	else:
		entries[number.key] = value
	holder.set(number.property, entries)
