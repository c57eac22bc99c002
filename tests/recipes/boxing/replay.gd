extends Node

@export var path := "user://balance_replay.json"

@onready var boxing: BoxingMatch = $"../BoxingMatch"


func _ready() -> void:
	# The ring starts a match in its own _ready. The replay replaces that match.
	await get_parent().ready
	var profile := boxing.get_replay_opponent_path(path)
	boxing.opponent = load(profile) if profile else null
	if not boxing.play_replay(path):
		push_warning(boxing.last_error)
