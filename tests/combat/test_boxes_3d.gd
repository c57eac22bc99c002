extends "test_boxes_2d.gd"


func _init():
	dimension = "3D"
