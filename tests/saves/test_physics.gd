extends "bodies_case.gd"
## Loading among bodies and Areas, in 2D.


func _init():
	super("2D")
