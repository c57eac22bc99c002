extends "test_abilities_2d.gd"


func _init():
	dimension = "3D"
