extends Node
## Plays the replay that the balance lab has just written, round and round.

@export var replay_path := "user://balance_replay.json"
@export var fight_scene: PackedScene


func _ready() -> void:
	var reader: BoxingMatch = %Reader
	var opponent := opponent_in(replay_path, reader)
	if opponent == null:
		(%Message as Label).text = explain(reader)
		return
	var fight: Fight = fight_scene.instantiate()
	fight.opponent = opponent
	fight.replay_path = replay_path
	fight.finished.connect(Arcade.restart)
	add_child(fight)


## The boxer that a replay names, or null.
static func opponent_in(path: String, reader: BoxingMatch) -> BoxerProfile:
	var opponent_path := reader.get_replay_opponent_path(path)
	if opponent_path.get_extension() == "tres" and ResourceLoader.exists(opponent_path):
		return load(opponent_path) as BoxerProfile
	return null


## Why [method opponent_in] found nobody.
static func explain(reader: BoxingMatch) -> String:
	var advice := reader.tr("To watch a replay, save its opponent as a .tres file first.")
	return reader.last_error if reader.last_error else advice
