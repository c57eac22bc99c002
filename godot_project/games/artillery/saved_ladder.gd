extends "res://arcade/saved_game.gd"
## A ladder as it stands, also with a shell in the air.

@export var ladder: ArtilleryLadder
@export var tanks: Array[Tank] = []


func _init() -> void:
	path = "user://artillery.json"
	shape = {"rival": TYPE_STRING, "rung": TYPE_INT, "loaded": TYPE_DICTIONARY}


func _ready() -> void:
	Slots.drop_empty(self, [&"tanks"])


func can_describe_run() -> bool:
	return ladder.phase in ["shop", "round"]


func describe_run() -> Dictionary:
	var loaded := {}
	for tank: Tank in tanks:
		loaded[String(tank.name)] = tank.shell
	return {
		"rival": String(ladder.get_rival().display_name),
		"rung": ladder.rivals_beaten + 1,
		"loaded": loaded,
	}


func restore_run() -> String:
	var fault := super()
	if fault:
		return fault
	if ladder.phase not in ["shop", "round"] or ladder.duel.phase == "ready":
		return tr("It holds no ladder that is under way.")
	for tank: Tank in tanks:
		var shell: Variant = data.loaded.get(String(tank.name))
		var is_known := is_a(shell, TYPE_INT) and int(shell) in range(ladder.duel.get_shell_count())
		tank.shell = shell if is_known else 0
	return ""
