extends Node

@export var game: ArcadeGame

@onready var _run: ArcadeRun = $ArcadeRun
@onready var _hints: ArcadeHints = $Hints
@onready var _scoreboard: Scoreboard = $Scoreboard


func _ready() -> void:
	if not _run.open(game):
		return
	_run.start()  # Applies the mode and the difficulty.
	if _run.is_resumed and not _run.resume():
		return
	_hints.teach(&"Press")


func _unhandled_input(event: InputEvent) -> void:
	if not _run.is_under_way or not Presses.begins(event, &"ui_accept"):
		return
	_hints.finish(&"Press")
	_scoreboard.add_points(100)
	if _scoreboard.score >= 500:
		_run.finish(_scoreboard.score, {"presses": _scoreboard.score}, true)
		_run.show_results(true, tr("You win!"), "")
