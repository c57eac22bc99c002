extends "res://arcade/saved_game.gd"
## A ladder as it stands, also with a shell in the air.

const Slots := preload("res://arcade/slots.gd")
## A ladder of 0.2.0 knows these only by their places.
const OLD_RIVALS := [
	"private_puddle",
	"granny_skittle",
	"mason_mudd",
	"doctor_delve",
	"cinder_sal",
	"marshal_kestrel"
]
const OLD_SHELLS := [
	"plain_shell",
	"heavy_shell",
	"splitter",
	"dart",
	"bouncer",
	"roller",
	"dirt_ball",
	"digger",
	"firebomb",
	"air_strike"
]

@export var ladder: ArtilleryLadder
@export var tanks: Array[Tank] = []


func _init() -> void:
	path = "user://artillery.json"
	shape = {"rival": TYPE_STRING, "rung": TYPE_INT, "loaded": TYPE_DICTIONARY}


func _ready() -> void:
	Slots.drop_empty(self, [&"tanks"])


func can_describe_run() -> bool:
	return ladder.phase in ["shop", "round"] and ladder.duel.phase != "ready"


func describe_run() -> Dictionary:
	var loaded := {}
	for tank: Tank in tanks:
		loaded[_side_of(tank)] = String(ladder.duel.get_shell(tank.shell).id)
	return {
		"rival": String(ladder.get_rival().display_name),
		"rung": ladder.rivals_beaten + 1,
		"loaded": loaded,
	}


func restore_run() -> String:
	var fault := super()
	if fault:
		return fault
	if not can_describe_run():
		return tr("It holds no ladder that is under way.")
	var ids := range(ladder.duel.get_shell_count()).map(
		func(shell: int) -> String: return ladder.duel.get_shell(shell).id
	)
	for tank: Tank in tanks:
		tank.shell = maxi(ids.find(data.loaded.get(_side_of(tank))), 0)
	return ""


func restore_old_run() -> String:
	name_old_content("ArtilleryLadder", {"rival_ids": OLD_RIVALS, "shell_ids": OLD_SHELLS})
	name_old_content("ArtilleryMatch", {"shell_ids": OLD_SHELLS})
	for side: String in data.loaded:
		var place: Variant = data.loaded[side]
		if is_a(place, TYPE_INT) and int(place) in range(OLD_SHELLS.size()):
			data.loaded[side] = OLD_SHELLS[place]
	return super()


func _side_of(tank: Tank) -> String:
	return "RightTank" if tank.faces_left else "LeftTank"
