extends SettingsFile
## [code]Arcade.medals[/code]: the best that the player has done at each feat of each game.
##
## Medals are not stored but follow from the feats, so a goal can be retuned or a medal added.

## Of several medals at once, only the last. [param unlocked] holds the modes that they opened.
signal earned(game: ArcadeGame, medal: ArcadeMedal, unlocked: Array[ArcadeMode])

const ScoreMarks := preload("score_marks.gd")
const PATH := "user://medals.json"

var _is_unsaved := false


func open() -> void:
	await Storage.open(self, PATH)


## Keeps [param value] if it is the best so far, and announces what it earns.
func report(game: ArcadeGame, feat: String, value: int) -> void:
	var held := held_in(game)
	note(game, feat, value)
	if _is_unsaved:
		save()
	var is_new := func(medal: ArcadeMedal) -> bool: return medal not in held
	var has_opened := func(mode: ArcadeMode) -> bool:
		return mode.medals_needed > held.size() and has_unlocked(game, mode)
	var new_medals := held_in(game).filter(is_new)
	if new_medals:
		earned.emit(game, new_medals.back(), game.list_modes().filter(has_opened))


## For a feat of the past: it is not announced, and waits for the next save.
func note(game: ArcadeGame, feat: String, value: int) -> void:
	if value > get_value(_key(game, feat), 0):
		_is_unsaved = true
		set_value(_key(game, feat), value)


func save() -> void:
	_is_unsaved = not Storage.save(self, PATH)


## Call it before the score is in the table, or its medal would seem to be an old one.
func report_score(game: ArcadeGame, score: int, counts_for_gold: bool) -> void:
	# Scores that earn no gold could push one that did out of the table.
	note(game, ArcadeMedal.SCORE, _best_for_gold(game))
	report(game, ArcadeMedal.SCORE if counts_for_gold else ArcadeMedal.EASED_SCORE, score)


## A score that is in the game's table counts, though it was never reported.
func best(game: ArcadeGame, feat: String) -> int:
	var reported: int = get_value(_key(game, feat), 0)
	if feat != ArcadeMedal.SCORE:
		return reported
	return max(reported, best(game, ArcadeMedal.EASED_SCORE), Arcade.scores.get_best(game.id))


## The best that counts towards this medal.
func progress(game: ArcadeGame, medal: ArcadeMedal) -> int:
	return _best_for_gold(game) if game.is_gold(medal) else best(game, medal.feat)


## Sets the goal of the medals whose Counted Goal is [param count_name]. It is stored, since the
## title screen loads no game to count in.
func set_count(game: ArcadeGame, count_name: String, count: int) -> void:
	for medal: ArcadeMedal in game.list_medals():
		if medal.counted_goal == count_name and count > 0 and goal_of(game, medal) != count:
			set_value(_key(game, "count." + count_name), count)
			save()


func goal_of(game: ArcadeGame, medal: ArcadeMedal) -> int:
	if medal.counted_goal.is_empty():
		return medal.goal
	return get_value(_key(game, "count." + medal.counted_goal), medal.goal)


func holds(game: ArcadeGame, medal: ArcadeMedal) -> bool:
	return progress(game, medal) >= goal_of(game, medal)


func held_in(game: ArcadeGame) -> Array[ArcadeMedal]:
	return game.list_medals().filter(func(medal: ArcadeMedal) -> bool: return holds(game, medal))


func has_unlocked(game: ArcadeGame, mode: ArcadeMode) -> bool:
	return held_in(game).size() >= mode.medals_needed


func _best_for_gold(game: ArcadeGame) -> int:
	var score: int = get_value(_key(game, ArcadeMedal.SCORE), 0)
	for entry: Dictionary in Arcade.scores.get_table(game.id):
		if not ScoreMarks.has(entry.label, ScoreMarks.NO_GOLD):
			score = maxi(score, entry.score)
	return score


func _key(game: ArcadeGame, feat: String) -> String:
	return "%s.%s" % [game.id, feat]
