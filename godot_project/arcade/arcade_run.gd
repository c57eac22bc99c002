class_name ArcadeRun
extends Node
## One run of a game: opens it, resumes it, saves it and finishes it.
##
## It is a child of the game's root, and saves as the player pauses or leaves.
## What is saved is up to [member saved].

const SavedGame := preload("saved_game.gd")
const ScoreMarks := preload("progress/score_marks.gd")
const Slots := preload("slots.gd")
const SkippedNote := preload("skipped_note.gd")

@export var saved: SavedGame
@export var results: Results
## Each is given the run's difficulty. When the player has chosen none, that of the first holds.
@export var difficulty_nodes: Array[Node] = []

## On, the run has no file, no table of scores and no medals. Set it before [method open].
var is_practice := false
var is_resumed := false
## Whether it is being played, and so is saved.
var is_under_way := false
var terms: ArcadeTerms
## The saved run if it is resumed, or else the options from the menu.
var choices := {}
var difficulty := "normal"
var _score := 0
var _won := false
var _may_go_on := false


func _process(_delta: float) -> void:
	if is_under_way and ScoreMarks.is_game_slowed():
		terms.is_slowed = true


func _notification(what: int) -> void:
	if what == NOTIFICATION_PAUSED:
		save.call_deferred()


## Reads the file, and settles what is to be played. False means that it has given up.
func open(game: ArcadeGame, default_choices := {}) -> bool:
	if not is_practice:
		saved.open()
	is_resumed = Arcade.options.has("resume") and saved.has_run()
	choices = (saved.data if is_resumed else Arcade.options).merged(default_choices)
	terms = ArcadeTerms.new(game, choices)
	return _is_free_of(terms.fault())


## Applies the terms and the difficulty. [param options] are added to those of Play again.
func start(options := {}) -> void:
	terms.apply(get_parent())
	saved.terms = terms
	_set_difficulty()
	if not is_practice:
		results.follow(terms, difficulty)
	var again := terms.to_options().merged({"difficulty": difficulty})
	# Another day's seed makes its own choices.
	if not terms.is_daily():
		again.merge(options)
	Arcade.options = again.merged(Arcade.options)
	Arcade.options.erase("resume")
	is_under_way = true
	Arcade.leaving.connect(save_now)


## Puts the saved run back. False means that it has given up.
func resume() -> bool:
	var is_restored := _is_free_of(saved.restore_run())
	if is_restored:
		_tell_of_skipped.call_deferred()
	return is_restored


## The file is written on a thread, so that play goes on smoothly.
func save() -> void:
	_save(false)


## For a game that is about to close.
func save_now() -> void:
	_save(true)


## For a run that does not fit the game: says why, keeps the file and goes to the menu.
func give_up(cause: String) -> void:
	is_under_way = false
	saved.give_up(cause, terms.game.menu_scene)


## Counts towards a medal.
func report(feat: String, value: int) -> void:
	if not is_practice:
		terms.report(feat, value)


## Keeps the score at once, in case the game is left before the results show. The saved run is
## forgotten, unless the player [param may_go_on] with it.
func finish(score: int, tally: Dictionary, won: bool, may_go_on := false) -> void:
	_score = score
	results.record(score, difficulty.capitalize() if difficulty_nodes else "")
	results.tally = tally
	_won = won
	_may_go_on = may_go_on
	if may_go_on:
		save()
	else:
		is_under_way = false
		saved.forget()


## After [method finish]. The texts are already translated.
func show_results(won: bool, headline: String, detail: String) -> void:
	results.offer_other_ways(difficulty, _won)
	if _may_go_on:
		results.offer_sequel(tr("Keep going"))
	results.present(won, headline, detail, _score)


func _save(urgent: bool) -> void:
	Settings.save()
	if is_under_way and saved.can_describe_run():
		saved.store(saved.describe_run().merged({"difficulty": difficulty}), urgent)


## The game waits meanwhile.
func _tell_of_skipped() -> void:
	if saved.skipped.is_empty():
		return
	get_parent().process_mode = Node.PROCESS_MODE_DISABLED
	await SkippedNote.tell(saved.skipped, self)
	get_parent().process_mode = Node.PROCESS_MODE_INHERIT


func _set_difficulty() -> void:
	Slots.drop_empty(self, [&"difficulty_nodes"])
	if difficulty_nodes and choices.has("difficulty"):
		difficulty_nodes[0].set(&"difficulty", choices.difficulty)
	for node: Node in difficulty_nodes:
		difficulty = difficulty_nodes[0].get(&"difficulty")
		node.set(&"difficulty", difficulty)


func _is_free_of(fault: String) -> bool:
	if fault:
		give_up(fault)
	return fault.is_empty()
