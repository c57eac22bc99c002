@tool
extends EditorPlugin

const Halver := preload("halver.gd")

var _halver := Halver.new()


func _enter_tree() -> void:
	add_export_plugin(_halver)


func _exit_tree() -> void:
	remove_export_plugin(_halver)
