extends "test_walls_2d.gd"


func _init():
	dimension = "3D"
