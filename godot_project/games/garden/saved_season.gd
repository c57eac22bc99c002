extends "res://arcade/saved_game.gd"
## The season as it stands, down to where each animal is heading.

const OldSeason := preload("old_season.gd")
const Slots := preload("res://arcade/slots.gd")

@export var season: PlantSeason
@export var gardener: Gardener
@export var planter: Planter
## The parents of what comes and goes, for a season of 0.2.0. Plants are first.
@export var fields: Array[Node2D] = []

var map_name := ""
var map_title := ""


func _init() -> void:
	path = "user://garden.json"
	shape = {"map": TYPE_STRING, "title": TYPE_STRING, "day": TYPE_INT, "is_won": TYPE_BOOL}


func _ready() -> void:
	Slots.drop_empty(self, [&"fields"])


## Lists these scenes as spawnable, and those of the plants that the map begins with.
func take_stock(scenes: Array[PackedScene]) -> void:
	spawnable = scenes
	for plant: Node in planter.plants.get_children():
		if plant.scene_file_path and load(plant.scene_file_path) not in spawnable:
			spawnable.append(load(plant.scene_file_path))


func can_describe_run() -> bool:
	return season.phase not in ["ready", "lost"]


func describe_run() -> Dictionary:
	return {
		"map": map_name,
		"title": map_title,
		"day": season.day,
		"is_won": season.phase == "won",
		"goal": season.goal,
	}


## A season keeps the goal that it began with, whatever an update asks of new ones.
func restore_run() -> String:
	var goal: Variant = OldSeason.goal_of(data) if is_from_before_scenes() else data.get("goal")
	if is_a(goal, TYPE_INT):
		season.goal_factor = 1.0
		season.set(season.difficulty + "_goal", int(goal))
	return super()


func restore_old_run() -> String:
	if not fits(data, OldSeason.SHAPE):
		return tr("%s is damaged.") % path
	var fault := super()
	if fault:
		return fault
	planter.select(data.seed)
	return OldSeason.new(self).restore(gardener, fields)
