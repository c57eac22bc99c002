class_name Level
extends Node2D
## One level. Paint its Ground, and drag in monsters, checkpoints, and a gate or a boss.

signal checkpoint_reached(place: Vector2)
signal monster_slain(monster: Monster)
signal boss_met(boss: Monster)
signal cleared

@export var title: String
@export var music: AudioStream
## What runs this level when it is started alone.
@export_file("*.tscn") var game_scene := "res://games/weapon_master/weapon_master.tscn"


func _ready() -> void:
	if get_tree().current_scene == self:
		Arcade.go(game_scene, {"level": scene_file_path})
	for node: Node in find_children("*", "Node2D", true, true):
		if node is Monster:
			_watch(node)
		elif node is Waypoint:
			(node as Waypoint).reached.connect(_on_waypoint_reached.bind(node))


func start() -> Vector2:
	return (%Start as Marker2D).global_position


func bounds() -> Rect2:
	var ground: TileMapLayer = %Ground
	var cells := ground.get_used_rect()
	return Rect2(cells.position * ground.tile_set.tile_size, cells.size * ground.tile_set.tile_size)


func _watch(monster: Monster) -> void:
	monster.stats.died.connect(monster_slain.emit.bind(monster))
	if monster.boss_name:
		monster.woke.connect(boss_met.emit.bind(monster))
		monster.stats.died.connect(cleared.emit)


func _on_waypoint_reached(waypoint: Waypoint) -> void:
	if waypoint.ends_level:
		cleared.emit()
	else:
		checkpoint_reached.emit(waypoint.global_position)
