extends "test_spaces_2d.gd"


func _init():
	dimension = "3D"
