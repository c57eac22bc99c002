extends Control
## Offers a game's saved run, and asks before a new one replaces it.

const SavedGame := preload("saved_game.gd")

@export_file("*.tscn") var game_scene: String

@onready var _saved: SavedGame = %SavedRun


func _ready() -> void:
	await Storage.open(_saved, _saved.path)
	if _saved.has_run():
		(%ContinueDetail as Label).text = _describe(_saved.data)
		(%ContinueRow as Control).show()
	elif _saved.has_stranger():
		_ask_about_stranger()


## Where the saved run stands, in words.
func _describe(run: Dictionary) -> String:
	return tr((run.difficulty as String).capitalize())


## What a new game is told besides its difficulty.
func _choices() -> Dictionary:
	return {}


func _ask_about_stranger() -> void:
	var trouble := tr("The saved run is from a newer version, or was changed. It will be kept.")
	var answers: Array[String] = [tr("Begin a new file"), tr("Play without saving")]
	if await Arcade.ask("%s\n\n%s" % [trouble, _saved.path], answers, self) == 0:
		Storage.begin_anew(_saved, _saved.path)


func _begin(difficulty: String) -> void:
	if _saved.has_run():
		var answers: Array[String] = [tr("Begin a new run"), tr("Keep it")]
		if await Arcade.ask(tr("A new run ends the one that is saved."), answers, self) != 0:
			return
	Arcade.go(game_scene, _choices().merged({"difficulty": difficulty}))
