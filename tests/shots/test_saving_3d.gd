extends "test_saving_2d.gd"


func _init():
	dimension = "3D"
