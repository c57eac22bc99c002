extends Node
## Shows over each raider the guard that beats it. One badge does for a flock.

## The parent of the animals.
@export var animals: Node2D
## Has a Sprite2D named Icon.
@export var badge_scene: PackedScene

var _badges: Dictionary[PlantRaider, Sprite2D] = {}


func _ready() -> void:
	animals.child_order_changed.connect(_hand_out, CONNECT_DEFERRED)


func _hand_out() -> void:
	for node: Node in animals.get_children():
		var animal := node as GardenAnimal
		if animal and animal.raider and not is_instance_valid(_badges.get(animal.raider)):
			_pin_on(animal)


func _pin_on(animal: GardenAnimal) -> void:
	var answer := animal.raider.answer
	if answer:
		var badge: Sprite2D = badge_scene.instantiate()
		(badge.get_node("Icon") as Sprite2D).texture = answer.icon
		animal.add_child(badge)
		_badges[animal.raider] = badge
