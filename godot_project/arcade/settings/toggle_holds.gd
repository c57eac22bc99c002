extends "setting_control.gd"
## The setting that turns held actions into toggles. It names them, and hides if there are none.

const Latch := preload("latch.gd")


func _ready() -> void:
	super()
	visible = not _list_captions().is_empty()


func _describe() -> void:
	told.emit(tr("These stay on until the next press: %s.") % ", ".join(_list_captions()))


func _list_captions() -> PackedStringArray:
	var known := GameList.action_captions()
	var captions := PackedStringArray()
	for latch: Latch in get_tree().get_nodes_in_group(Latch.GROUP):
		if latch.action in known:
			captions.append(tr(known[latch.action]))
	return captions
