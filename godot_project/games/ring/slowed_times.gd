extends RefCounted
## Which best times were set below full speed. The marks are in the medals' file, by boxer.

const ScoreMarks := preload("res://arcade/progress/score_marks.gd")
## Whether any of the latest match against him was slowed. It lasts while that match is saved.
const MATCH := "ring.slowed_match.%s"
## His best time, if that was slowed.
const BEST := "ring.slowed_best.%s"


static func begin_match(boxer: BoxerProfile) -> void:
	_store(MATCH, boxer, false, false)


## Call it while a match is fought.
static func note_speed(boxer: BoxerProfile) -> void:
	if ScoreMarks.is_game_slowed():
		_store(MATCH, boxer, true, false)


## Call it after the career has recorded a win. [param old_best] is the best before that, or -1.
static func note_win(career: BoxingCareer, boxing: BoxingMatch, old_best: int) -> void:
	var boxer := boxing.opponent
	var best := career.get_best_seconds(boxer.boxer_name)
	var was_slowed: bool = Arcade.medals.get_value(_key(MATCH, boxer), false)
	if best != old_best or (best == boxing.seconds_fought and not was_slowed):
		_store(BEST, boxer, best if was_slowed else -1, -1)


static func is_marked(career: BoxingCareer, boxer: BoxerProfile) -> bool:
	var best := career.get_best_seconds(boxer.boxer_name)
	return best >= 0 and Arcade.medals.get_value(_key(BEST, boxer), -1) == best


static func _store(pattern: String, boxer: BoxerProfile, value: Variant, unset: Variant) -> void:
	if Arcade.medals.get_value(_key(pattern, boxer), unset) != value:
		Arcade.medals.set_value(_key(pattern, boxer), value)
		Arcade.medals.save()


static func _key(pattern: String, boxer: BoxerProfile) -> String:
	return pattern % (String(boxer.id) if boxer.id else boxer.boxer_name.to_snake_case())
