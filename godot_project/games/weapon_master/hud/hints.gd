extends RefCounted
## Does nothing, since lessons.gd watches the monsters. Delete it with their calls to it.


static func teach(_asker: Node, _lesson: StringName) -> void:
	pass
