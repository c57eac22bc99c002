extends "test_drawing_2d.gd"


func _init():
	dimension = "3D"
