extends "test_contacts_2d.gd"


func _init():
	dimension = "3D"
