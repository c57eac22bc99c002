extends Control
## Offers a game's saved run, and asks before a new one replaces it.

const SavedGame := preload("saved_game.gd")

@export var game: ArcadeGame

@onready var _saved: SavedGame = %SavedRun


func _ready() -> void:
	await _saved.open_with_questions()
	if _saved.has_run():
		var terms := ArcadeTerms.new(game, _saved.data)
		(%ContinueDetail as Label).text = terms.caption(_describe(_saved.data))
		(%ContinueRow as Control).show()


## Where the saved run stands, in words.
func _describe(run: Dictionary) -> String:
	return {"easy": tr("Easy"), "normal": tr("Normal"), "hard": tr("Hard")}[run.difficulty]


## What a new game is told besides its difficulty.
func _choices() -> Dictionary:
	return {}


func _begin(difficulty: String) -> void:
	if await _saved.may_be_replaced():
		Arcade.go(game.game_scene, _choices().merged({"difficulty": difficulty}))
