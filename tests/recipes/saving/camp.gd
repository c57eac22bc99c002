extends Node2D

@export var goblin_scene: PackedScene

@export_storage var gold := 0

@onready var save: ArcadeSave = $ArcadeSave


func _ready() -> void:
	save.spawned.connect(_connect_goblin)
	save.scene_loaded.connect(_show_gold)


func spawn_goblin(place: Vector2) -> void:
	var goblin: Node2D = goblin_scene.instantiate()
	goblin.position = place
	add_child(goblin)
	_connect_goblin(goblin)


func _connect_goblin(goblin: Node) -> void:
	var stats: CombatStats = goblin.get_node("CombatStats")
	stats.died.connect(_on_goblin_died)


func _on_goblin_died() -> void:
	gold += 10
	_show_gold()


func _show_gold() -> void:
	($Label as Label).text = "Gold: %d" % gold
