extends Node3D
## Lights the level along its -Z axis while the level has no light of its own.
##
## This node is not a light itself, because that would turn off the editor's preview sun.

var _light: DirectionalLight3D


func _ready() -> void:
	# By then the rest of the level is there.
	_rise.call_deferred()


func _rise() -> void:
	if not is_inside_tree():
		return
	for other in get_viewport().find_children("*", "Light3D", true, false):
		if _is_near(other):
			# It may be that of a hero who is about to go.
			other.tree_exited.connect(_rise, CONNECT_DEFERRED | CONNECT_ONE_SHOT)
			return
	_light = DirectionalLight3D.new()
	_light.shadow_enabled = true
	add_child(_light)
	get_tree().node_added.connect(_on_node_added)


func _is_near(light: Node) -> bool:
	return light.get_viewport() == get_viewport()


func _on_node_added(node: Node) -> void:
	# A lamp that comes later is more likely a spark or a shot than the level's lighting.
	if node is DirectionalLight3D and node != _light and _is_near(node):
		_light.hide()
