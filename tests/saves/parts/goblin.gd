extends CharacterBody2D

@export var tuned := 1
@export_storage var colour := "green"
@export_storage var friend: Node

var colour_at_ready := ""
var owner_at_ready: Node


func _ready():
	colour_at_ready = colour
	owner_at_ready = owner
