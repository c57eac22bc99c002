class_name ArcadeGame
extends Resource
## One game as the arcade knows it: its card, its medals and its modes.
##
## The arcade finds it as [code]res://games/FOLDER/game.tres[/code].

const Slots := preload("../slots.gd")
## Gold's place in [method medal_scores].
const GOLD := 2

## Names its table of best scores and its medals in the player's files, so keep it once released.
@export var id := ""
@export var title := ""
# TRANSLATORS: One short line on a game's card.
## One line for its card.
@export var pitch := ""
@export var picture: Texture2D
## Where it stands among the games. The lowest comes first.
@export var place := 0
## Extends [code]arcade/game_card.gd[/code], for a card that shows more than the best score.
@export var card_script: GDScript
## Its rows in Settings: a container of [code]arcade/settings/binding_row.tscn[/code].
@export_file("*.tscn") var controls_scene := ""
@export_file("*.tscn") var menu_scene := ""
## Plays the modes and the seed of the day, and continues the saved run.
@export_file("*.tscn") var game_scene := ""
## Extends [code]arcade/saved_game.gd[/code]. Without one, the card never offers Continue.
@export var saved_run: GDScript
@export var medals: Array[ArcadeMedal] = []
@export var modes: Array[ArcadeMode] = []
## An easier way to play, which Results offers after a loss of the plain game. Its title is the
## button, its description stands beside it, and its changes are made before the run starts or is
## restored. Such a run has the option [code]helped[/code], a marked score and no gold.
@export var help: ArcadeMode
## What the seed of the day settles in this game.
@export_multiline var daily_description := ""
## The title of each table of scores that it keeps besides the usual ones, by name.
@export var more_table_titles: Dictionary[String, String] = {}
## On if its main table of scores holds names that players typed. Those are never translated.
@export var has_named_scores := false


## Its rows for Settings, or null if it has none.
func make_controls() -> Control:
	return (load(controls_scene) as PackedScene).instantiate() if controls_scene else null


## The medals, without empty slots.
func list_medals() -> Array[ArcadeMedal]:
	return Slots.filled(self, &"medals")


## The modes that can be played. Each needs an ID of its own, which names its runs and its scores.
func list_modes() -> Array[ArcadeMode]:
	var listed: Array[ArcadeMode] = []
	var taken: Array[String] = ["", ArcadeTerms.DAILY]
	for mode: ArcadeMode in Slots.filled(self, &"modes"):
		if mode.id in taken:
			Slots.report(self, &"modes", modes.rfind(mode), "has no ID of its own")
		else:
			taken.append(mode.id)
			listed.append(mode)
	return listed


## Null if there is none.
func find_mode(mode_id: String) -> ArcadeMode:
	for mode: ArcadeMode in list_modes():
		if mode.id == mode_id:
			return mode
	return null


## Whether it is the third medal for a score, which needs Normal or above and no help.
func is_gold(medal: ArcadeMedal) -> bool:
	var scores := medal_scores()
	return medal.feat == ArcadeMedal.SCORE and scores.size() > GOLD and medal.goal >= scores[GOLD]


## The goals of the medals for a score, lowest first: bronze, silver and gold.
func medal_scores() -> Array[int]:
	var scores: Array[int] = []
	for medal: ArcadeMedal in list_medals():
		if medal.feat == ArcadeMedal.SCORE:
			scores.append(medal.goal)
	scores.sort()
	return scores
