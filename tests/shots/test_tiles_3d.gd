extends "test_tiles_2d.gd"


## A stripped-down template may lack the class.
static func applies():
	return ClassDB.class_exists("GridMap")


func _init():
	dimension = "3D"
