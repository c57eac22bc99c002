extends Timer
## Adds one of its scenes at each timeout, and may do so ever faster.

@export var scenes: Array[PackedScene] = []
## Each appears at one of these.
@export var places: Array[Marker2D] = []
## What they are added to.
@export var parent: Node2D
## It waits while this many of its own are about.
@export_range(1, 100) var most := 10
## Each one shortens the wait by this much, down to the shortest.
@export_range(0, 5, 0.01, "suffix:s") var quickening := 0.0
@export_range(0.1, 60, 0.1, "suffix:s") var shortest_wait := 2.0
@export var puff_scene: PackedScene

var _about := 0
var _spawned := 0


func _on_timeout() -> void:
	if _about >= most:
		return
	var spawned: Node2D = scenes[_spawned % scenes.size()].instantiate()
	var place := places[Arcade.dice.randi_range(0, places.size() - 1)]
	spawned.position = parent.to_local(place.global_position)
	spawned.tree_exited.connect(_on_gone)
	parent.add_child(spawned)
	Feel.spawn(puff_scene, spawned, Vector2(0, -12))
	_about += 1
	_spawned += 1
	wait_time = maxf(wait_time - quickening, shortest_wait)


func _on_gone() -> void:
	_about -= 1
