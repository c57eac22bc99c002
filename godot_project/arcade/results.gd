class_name Results
extends CanvasLayer
## How a game ended, with its table of best scores.

signal sequel_chosen

const Tally := preload("tally.gd")
const DIFFICULTIES: Array[String] = ["easy", "normal", "hard"]

## The name of that table. When empty, no score is kept.
@export var game: String
@export var win_sound: AudioStream
@export var lose_sound: AudioStream
@export var record_sound: AudioStream
## What each line of [member tally] is called.
@export var captions: Dictionary[String, String] = {}

## The scores that earn bronze, silver and gold. When empty, the score earns no medal.
var medal_scores: Array[int] = []
## The score line by line. Set it before [method present]; lines without points are left out.
var tally := {}
## The score's place in the table, or 0; -1 until it is recorded.
var _place := -1
var _other_difficulty := ""
var _terms: ArcadeTerms


## Takes its table and its medals from the terms of the run. Call it as the run begins.
func follow(terms: ArcadeTerms) -> void:
	_terms = terms
	game = terms.table()
	medal_scores.assign(terms.game.medal_scores() if terms.is_plain() else [])


## Enters the score in the table, unless that has been done. [method present] calls it.
func record(score: int, label := "") -> void:
	if _place >= 0:
		return
	# Before the table has the score, or its medal would seem to be an old one.
	if medal_scores:
		_terms.report(ArcadeMedal.SCORE, score)
	if _terms and _terms.is_daily():
		Arcade.daily.record(_terms.game, _terms.date, score)
		label = _terms.date
	_place = Arcade.submit_score(game, score, label) if game else 0


## Adds a button for a harder game after a win, or an easier one after a loss, where there is one.
## Modes and the seed of the day have only Normal.
func offer_other_difficulty(played: String, won: bool) -> void:
	if _terms and not _terms.is_plain():
		return
	var step := 1 if won else -1
	var index := DIFFICULTIES.find(played)
	if index + step not in range(DIFFICULTIES.size()):
		step = -step
	_other_difficulty = DIFFICULTIES[index + step]
	(%Other as Button).text = tr("Try %s") % tr(_other_difficulty.capitalize())
	(%Other as Button).show()


## Adds a button that closes the results, and emits [signal sequel_chosen]. The caption is already
## translated.
func offer_sequel(caption: String) -> void:
	var button: Button = %Sequel
	button.text = caption
	button.pressed.connect(_go_on, CONNECT_ONE_SHOT)
	button.show()


## The texts are already translated. The label is stored with the score, and translated when shown.
func present(won: bool, headline: String, detail: String, score: int, label := "") -> void:
	get_tree().paused = true
	record(score, label)
	(%Headline as Label).text = headline
	(%Detail as Label).text = _terms.caption(detail) if _terms else detail
	(%Trophy as Control).visible = won
	(%Score as Label).text = (tr("New record: %d") if _place == 1 else tr("Score: %d")) % score
	(%Scores as Control).visible = not Arcade.scores.get_table(game).is_empty()
	_fill_table(_place)
	if tally:
		_count_up()
	Sound.play_music(null)
	Sound.play(lose_sound if not won else record_sound if _place == 1 else win_sound)
	show()
	Arcade.focus(%Sequel if (%Sequel as Control).visible else %Buttons/Again)
	Arcade.guard(%Buttons)


func _count_up() -> void:
	var lines: Dictionary[String, int] = {}
	for line: String in tally:
		if tally[line] > 0:
			lines[captions.get(line, line)] = tally[line]
	(%Score as Label).text = tr("New record!") if _place == 1 else tr("Best scores")
	(%Tally as Tally).show()
	(%Tally as Tally).count(lines, medal_scores)


func _fill_table(own_place: int) -> void:
	var table := Arcade.scores.get_table(game)
	for row: Label in %Table.get_children():
		var place := row.get_index() + 1
		row.visible = place <= table.size()
		if row.visible:
			var entry := table[place - 1]
			var label := tr(entry.label) if entry.label else ""
			row.text = "%d.  %08d  %s" % [place, entry.score, label]
			row.text = ("> %s <" if place == own_place else "%s") % row.text.strip_edges()


func _go_on() -> void:
	_place = -1
	(%Sequel as Control).hide()
	hide()
	get_tree().paused = false
	sequel_chosen.emit()


func _restart() -> void:
	Arcade.restart()


func _restart_on_other_difficulty() -> void:
	Arcade.options = Arcade.options.merged({"difficulty": _other_difficulty}, true)
	Arcade.restart()
