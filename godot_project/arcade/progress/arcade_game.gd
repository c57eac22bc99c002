class_name ArcadeGame
extends Resource
## One game as the arcade knows it: its card, its medals and its modes.

## Names its table of best scores and its medals in the player's files, so keep it once released.
@export var id := ""
@export var title := ""
## One line for its card.
@export var pitch := ""
@export var picture: Texture2D
@export_file("*.tscn") var menu_scene := ""
## Plays the modes and the seed of the day, and continues the saved run.
@export_file("*.tscn") var game_scene := ""
## Extends [code]arcade/saved_game.gd[/code]. Without one, the card never offers Continue.
@export var saved_run: GDScript
@export var medals: Array[ArcadeMedal] = []
@export var modes: Array[ArcadeMode] = []
## What the seed of the day settles in this game.
@export_multiline var daily_description := ""


## Null if there is none.
func find_mode(mode_id: String) -> ArcadeMode:
	for mode: ArcadeMode in modes:
		if mode.id == mode_id:
			return mode
	return null


## The goals of the medals for a score, lowest first: bronze, silver and gold.
func medal_scores() -> Array[int]:
	var scores: Array[int] = []
	for medal: ArcadeMedal in medals:
		if medal.feat == ArcadeMedal.SCORE:
			scores.append(medal.goal)
	scores.sort()
	return scores
