class_name ArcadeTerms
extends RefCounted
## What one run is: the plain game, one of its modes, or the seed of a day.

const ScoreMarks := preload("score_marks.gd")
## The option "mode" for the seed of the day.
const DAILY := "daily"

var game: ArcadeGame
## Empty for the plain game.
var mode_id := ""
## The day whose seed is played, or nothing.
var date := ""
## Whether the game's [member ArcadeGame.help] applies: the option "helped", in the plain game.
var is_helped := false
## Whether any of it has been played below full speed.
var is_slowed := false


## [param choices] is [code]Arcade.options[/code], or a saved run.
func _init(of_game: ArcadeGame, choices := {}) -> void:
	game = of_game
	mode_id = choices.get("mode", "")
	if is_daily():
		date = choices.get("date", Arcade.daily.today())
	is_helped = is_plain() and game.help != null and choices.get("helped", false)
	is_slowed = choices.get("slowed", false)


func is_plain() -> bool:
	return mode_id.is_empty()


func is_daily() -> bool:
	return mode_id == DAILY


## Why it cannot be played, or nothing. A saved run may name a mode that this version lacks.
func fault() -> String:
	if is_plain() or is_daily() or game.find_mode(mode_id):
		return ""
	return tr("There is no mode %s.") % mode_id


## The choices that begin another such run. The seed of the day is then that of the new day.
func to_options() -> Dictionary:
	if is_helped:
		return {"helped": true}
	return {} if is_plain() else {"mode": mode_id}


## What a saved run needs to go on with these terms.
func to_saved() -> Dictionary:
	var saved := to_options()
	if is_daily():
		saved.date = date
	if is_slowed:
		saved.slowed = true
	return saved


## Makes the changes of the mode or the help. Call it before a run starts or is restored.
func apply(root: Node) -> void:
	var mode := _mode()
	if mode:
		mode.apply(root)


func new_seed() -> int:
	return Arcade.daily.seed_of(game, date) if is_daily() else Arcade.new_seed()


## The name of its table of best scores. All days share one.
func table() -> String:
	return game.id if is_plain() else "%s_%s" % [game.id, mode_id]


## What is stored with its score.
func marks() -> Array[String]:
	var found: Array[String] = []
	if is_helped:
		found.append(ScoreMarks.HELPED)
	if is_slowed:
		found.append(ScoreMarks.SLOWED)
	return found


## A mode changes the rules, so nothing done in one counts towards a medal.
func report(feat: String, value: int) -> void:
	if is_plain() or is_daily():
		Arcade.medals.report(game, feat, value)


## Puts the name of the mode, the help or the day, if any, before words that are already translated.
func caption(words: String) -> String:
	if is_daily():
		return tr("Seed of %s: %s") % [date, words]
	var mode := _mode()
	return tr("%s: %s") % [tr(mode.title), words] if mode else words


func _mode() -> ArcadeMode:
	return game.help if is_helped else game.find_mode(mode_id)
