extends "test_queries_2d.gd"


func _init():
	dimension = "3D"
