extends Node
## [code]Arcade.daily[/code]: the seed of the day, and the best score on it.

const Medals := preload("medals.gd")

## Its file also keeps each game's latest day, and only that one.
@export var medals: Medals

## When set, as in "2026-01-31", it stands in for today.
var fixed_date := ""


## In UTC, so that the day turns for everyone at once.
func today() -> String:
	return fixed_date if fixed_date else Time.get_date_string_from_system(true)


## SHA-256 is the same on every platform and in every version of the engine.
func seed_of(game: ArcadeGame, date: String) -> int:
	return ("%s %s" % [game.id, date]).sha256_buffer().decode_u32(0)


func best_today(game: ArcadeGame) -> int:
	var is_today: bool = medals.get_value(game.id + ".daily_date", "") == today()
	return medals.get_value(game.id + ".daily_best", 0) if is_today else 0


## A run that was begun on another day does not count for today.
func record(game: ArcadeGame, date: String, score: int) -> void:
	if date == today() and score > best_today(game):
		medals.set_value(game.id + ".daily_date", date)
		medals.set_value(game.id + ".daily_best", score)
		medals.save()
