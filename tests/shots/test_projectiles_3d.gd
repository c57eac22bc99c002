extends "test_projectiles_2d.gd"


func _init():
	dimension = "3D"
