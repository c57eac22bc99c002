extends Node2D

@export var chief: Node
@export_storage var gold := 0
@export_storage var party: Array[Node] = []
@export_storage var notes := {}

var deaths := []
var saves_on_exit := ""
var player: Node

@onready var first_goblin := get_node_or_null("Camp/Grik")


func _exit_tree():
	if saves_on_exit:
		$Save.save_scene(self, saves_on_exit)


func _on_died(who):
	deaths.append(who)
