extends "bodies_case.gd"
## Loading among bodies and Areas, in 3D.


func _init():
	super("3D")
