class_name Results
extends CanvasLayer
## How a game ended, with its table of best scores.

signal sequel_chosen

const ScoreMarks := preload("progress/score_marks.gd")
const ScoreTable := preload("progress/score_table.gd")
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
## The options that the button Other changes.
var _other_options := {}
var _allows_gold := true
var _terms: ArcadeTerms


func _ready() -> void:
	(%Shade as Control).resized.connect(_fit)


## Takes its table and its medals from the terms of the run. Call it as the run begins.
func follow(terms: ArcadeTerms, difficulty: String) -> void:
	_terms = terms
	_allows_gold = difficulty != "easy" and not terms.is_helped
	game = terms.table()
	medal_scores.assign(terms.game.medal_scores() if terms.is_plain() else [])


## Enters the score in the table, unless that has been done. [method present] calls it.
func record(score: int, label := "") -> void:
	if _place >= 0:
		return
	if medal_scores:
		Arcade.medals.report_score(_terms.game, score, _allows_gold)
	if _terms and _terms.is_daily():
		Arcade.daily.record(_terms.game, _terms.date, score)
		label = _terms.date
	_place = Arcade.submit_score(game, score, _marked(label)) if game else 0


## Adds buttons for a harder game after a win, or for easier ones after a loss, where there are any.
## Modes and the seed of the day have only Normal, and no help.
func offer_other_ways(played: String, won: bool) -> void:
	if _terms and not _terms.is_plain():
		return
	var is_helped := _terms != null and _terms.is_helped
	var index := DIFFICULTIES.find(played) + (1 if won else -1)
	(%Other as Control).hide()
	if won and is_helped:
		_offer_other(tr("Try without help"), {"helped": false})
	elif index in range(DIFFICULTIES.size()):
		var other := DIFFICULTIES[index]
		_offer_other(tr("Try %s") % tr(other.capitalize()), {"difficulty": other})
	var help := _terms.game.help if _terms and not won and not is_helped else null
	(%HelpRow as Control).visible = help != null
	if help:
		(%Help as Button).text = help.title
		(%HelpDescription as Label).text = help.description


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
	(%ScoresScroll as Control).visible = not Arcade.scores.get_table(game).is_empty()
	(%Table as ScoreTable).show_table(game, _place)
	if tally:
		_count_up()
	Sound.play_music(null)
	Sound.play(lose_sound if not won else record_sound if _place == 1 else win_sound)
	show()
	_fit()
	Arcade.focus(%Sequel if (%Sequel as Control).visible else %Buttons/Again)
	Arcade.guard(%Buttons)


func _marked(label: String) -> String:
	if _terms == null:
		return label
	var marks := _terms.marks()
	if not _allows_gold:
		marks.append(ScoreMarks.NO_GOLD)
	return ScoreMarks.add(label, marks)


func _offer_other(caption: String, options: Dictionary) -> void:
	_other_options = options
	(%Other as Button).text = caption
	(%Other as Button).show()


func _count_up() -> void:
	var lines: Dictionary[String, int] = {}
	for line: String in tally:
		if tally[line] > 0:
			lines[captions.get(line, line)] = tally[line]
	(%Score as Label).text = tr("New record!") if _place == 1 else tr("Best scores")
	(%TallyScroll as Control).show()
	(%Tally as Tally).count(lines, medal_scores, _allows_gold)


## In the next frame, when the texts are wrapped. An await would fail if the screen is gone.
func _fit() -> void:
	var next_frame := get_tree().process_frame
	if visible and not next_frame.is_connected(_fit_headline):
		next_frame.connect(_fit_headline, CONNECT_ONE_SHOT)


## The headline shrinks if it is too wide, or if it leaves the best scores too little room.
func _fit_headline() -> void:
	var needed := (%Panel as Control).get_minimum_size()
	needed.y += (%Scores as Control).get_minimum_size().y
	needed.y -= (%Columns as Control).get_minimum_size().y
	var room := (%Shade as Control).size
	if needed.x > room.x or needed.y > room.y:
		(%Headline as Label).theme_type_variation = &"HeadingLabel"


func _go_on() -> void:
	_place = -1
	(%Sequel as Control).hide()
	hide()
	get_tree().paused = false
	sequel_chosen.emit()


func _restart() -> void:
	Arcade.restart()


func _restart_other_way() -> void:
	_restart_with(_other_options)


func _restart_with_help() -> void:
	_restart_with({"helped": true})


func _restart_with(options: Dictionary) -> void:
	Arcade.options = Arcade.options.merged(options, true)
	Arcade.restart()
