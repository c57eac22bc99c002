extends Control
## Offers the saved run, and asks before a new one replaces it.

const SavedRun := preload("saved_run.gd")

@export_file("*.tscn") var game_scene: String

@onready var _saved: SavedRun = %SavedRun


func _ready() -> void:
	await Storage.open(_saved, SavedRun.PATH)
	if _saved.has_run():
		_offer_run()
	elif _saved.has_stranger():
		_ask_about_stranger()


func _ask_about_stranger() -> void:
	var trouble := tr("The saved run is from a newer version, or was changed. It will be kept.")
	var answers: Array[String] = [tr("Begin a new file"), tr("Play without saving")]
	if await Arcade.ask("%s\n\n%s" % [trouble, SavedRun.PATH], answers, self) == 0:
		Storage.begin_anew(_saved, SavedRun.PATH)


func _offer_run() -> void:
	var difficulty: String = _saved.data.difficulty
	var place := [tr(_saved.data.region), tr(difficulty.capitalize())]
	(%ContinueDetail as Label).text = tr("Your run in %s, on %s.") % place
	(%ContinueRow as Control).show()


func _begin(difficulty: String) -> void:
	if _saved.has_run():
		var answers: Array[String] = [tr("Begin a new run"), tr("Keep it")]
		if await Arcade.ask(tr("A new run ends the one that is saved."), answers, self) != 0:
			return
	Arcade.go(game_scene, {"difficulty": difficulty})
