extends Node
## Makes the animals of a season's raids, and tells the season when one is beaten.

signal boss_came(boss: PlantRaider)
signal boss_left
## [param place] is global.
signal bounty_paid(coins: int, place: Vector2)

const Slots := preload("res://arcade/slots.gd")

## Each scene's root is a GardenAnimal.
@export var scenes: Array[PackedScene] = []
@export var season: PlantSeason
## What the animals are added to.
@export var parent: Node2D
## From the middle of a gate to its posts.
@export_range(0, 100, 1, "suffix:px") var gate_reach := 24.0
@export var horn_sound: AudioStream
@export var boss_sound: AudioStream

## Has a Marker2D named after each side, with its X axis pointing into the garden.
var gates: Node2D

var _scenes: Dictionary[PlantRaider, PackedScene] = {}


func _ready() -> void:
	Slots.drop_empty(self, [&"scenes"])
	for scene: PackedScene in scenes:
		var sample := scene.instantiate()
		_enlist(sample.get(&"raider"), scene)
		sample.free()
	season.raiders = _scenes.keys()
	parent.child_entered_tree.connect(_watch)
	for animal: Node in parent.get_children():
		_watch(animal)


func has_boss() -> bool:
	return parent.get_children().any(_is_boss)


func disperse() -> void:
	for animal: Node in parent.get_children():
		animal.queue_free()


func _enlist(raider: PlantRaider, scene: PackedScene) -> void:
	if raider == null:
		push_error(
			"Raids: %s needs a GardenAnimal with a Raider as its root." % scene.resource_path
		)
		return
	for other: PlantRaider in _scenes:
		if _known_as(other) == _known_as(raider):
			var complaint := 'Raids: %s needs a Raider of its own, not a second "%s".'
			push_error(complaint % [scene.resource_path, other.display_name])
			return
	_scenes[raider] = scene


func _known_as(raider: PlantRaider) -> String:
	return String(raider.id) if raider.id else raider.display_name


func _is_boss(node: Node) -> bool:
	var animal := node as GardenAnimal
	return animal != null and animal.raider != null and animal.raider.is_boss


func _watch(node: Node) -> void:
	if node is GardenAnimal:
		(node as GardenAnimal).beaten.connect(_on_beaten.bind(node))


func _on_beaten(animal: GardenAnimal) -> void:
	if animal.raider:
		season.beat(animal.raider)
		bounty_paid.emit(animal.raider.bounty, animal.global_position)
	if _is_boss(animal):
		Sound.play(boss_sound)
		boss_left.emit()


func _on_raid_neared(raider: PlantRaider, _side: String) -> void:
	Sound.play(boss_sound if raider.is_boss else horn_sound)


func _on_raider_arrived(raider: PlantRaider, side: String, lane: float) -> void:
	var gate: Marker2D = gates.get_node_or_null(side.capitalize())
	if gate == null:
		gate = gates.get_child(0)
	var animal: GardenAnimal = _scenes[raider].instantiate()
	animal.position = parent.to_local(gate.to_global(Vector2(0.0, lane * gate_reach)))
	parent.add_child(animal)
	animal.stats.max_health = season.get_raider_health(raider, animal.stats.max_health)
	animal.stats.health = animal.stats.max_health
	Feel.spawn(animal.puff_scene, animal, Vector2(0, -12))
	if raider.is_boss:
		boss_came.emit(raider)
