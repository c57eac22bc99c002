extends "test_small_rules_2d.gd"


func _init():
	dimension = "3D"
