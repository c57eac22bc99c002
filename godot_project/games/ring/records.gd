extends Node
## What the Ring keeps of a match: the career, the high score and the replay.

const ScoreMarks := preload("res://arcade/progress/score_marks.gd")
const SkippedNote := preload("res://arcade/skipped_note.gd")
const CAREER_PATH := "user://career.json"
const REPLAY_PATH := "user://last_match.json"
## In the medals' file: whether any of this career was fought below full speed.
const SLOWED := "ring.career_slowed"
## A career of 0.2.0 knows these only by their places.
const OLD_OPPONENTS := [
	"biscuit_bramwell",
	"professor_riposte",
	"tempo_tavares",
	"big_timber",
	"admiral_anvil",
	"mister_hush",
	"biscuit_bramwell_ii",
	"otto_tock",
	"professor_riposte_ii",
	"boiler_boyle",
	"tempo_tavares_ii",
	"big_timber_ii",
	"admiral_anvil_ii",
	"major_comet"
]

@export var career: BoxingCareer

## The career as the designer set it in the scene.
@onready var _beginning := career.get_state()


## Returns whether there is a career.
func open() -> bool:
	return await Storage.open(career, CAREER_PATH)


## In the order in which the career meets them. It tells the player of those who have left the game.
func line_up(opponents: Array[BoxerProfile]) -> Array[BoxerProfile]:
	if career.opponent_ids.is_empty() and career.opponent > 0:
		career.opponent_ids = OLD_OPPONENTS
	var known := career.opponent_ids
	var ordered := career.line_up(opponents)
	var gone := PackedStringArray()
	for id: String in known:
		if id and id not in career.opponent_ids:
			gone.append("Career: boxer %s" % id)
	if gone:
		await SkippedNote.tell(gone, self)
		save()
	return ordered


func start_over() -> void:
	career.set_state(_beginning)
	_set_slowed(false)


## Call it while a match is fought for points.
func note_speed() -> void:
	if ScoreMarks.is_game_slowed():
		_set_slowed(true)


## Returns whether that changed the name.
func take_name(typed: String) -> bool:
	var before := career.player_name
	if typed.strip_edges():
		career.player_name = typed.strip_edges()
	return career.player_name != before


func save() -> void:
	Storage.save(career, CAREER_PATH)


func submit_score() -> void:
	var marks: Array[String] = []
	if Arcade.medals.get_value(SLOWED, false):
		marks.append(ScoreMarks.SLOWED)
	if career.headgear_wins > 0:
		marks.append(ScoreMarks.HELPED)
	Arcade.submit_score("ring", career.points, ScoreMarks.add(career.player_name, marks))


func has_replay() -> bool:
	return FileAccess.file_exists(REPLAY_PATH)


## A damaged replay is never overwritten, but it should not block all later ones.
func save_replay(boxing: BoxingMatch) -> bool:
	if has_replay():
		boxing.get_replay_opponent_path(REPLAY_PATH)
		if boxing.last_error:
			career.set_aside(REPLAY_PATH)
	return boxing.save_replay(REPLAY_PATH)


func _set_slowed(is_slowed: bool) -> void:
	if Arcade.medals.get_value(SLOWED, false) != is_slowed:
		Arcade.medals.set_value(SLOWED, is_slowed)
		Arcade.medals.save()
