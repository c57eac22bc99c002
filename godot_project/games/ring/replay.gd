extends Node
## Plays the replay that the balance lab has just written, round and round.

@export var replay_path := "user://balance_replay.json"
@export var fight_scene: PackedScene


func _ready() -> void:
	var reader: BoxingMatch = %Reader
	var opponent_path := reader.get_replay_opponent_path(replay_path)
	var opponent: BoxerProfile
	if opponent_path.get_extension() == "tres" and ResourceLoader.exists(opponent_path):
		opponent = load(opponent_path) as BoxerProfile
	if opponent == null:
		var advice := tr("To watch a replay, save its opponent as a .tres file first.")
		(%Message as Label).text = reader.last_error if reader.last_error else advice
		return
	var fight: Fight = fight_scene.instantiate()
	fight.opponent = opponent
	fight.replay_path = replay_path
	fight.finished.connect(Arcade.restart)
	add_child(fight)
