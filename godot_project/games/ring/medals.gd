extends RefCounted
## The medal for a winning time: any win is bronze.

const Tally := preload("res://arcade/tally.gd")


## From 0, for no win, to 3.
static func earned(boxer: BoxerProfile, seconds: int) -> int:
	if seconds < 0:
		return 0
	return 1 + int(seconds <= boxer.silver_seconds) + int(seconds <= boxer.gold_seconds)


## Names the medal, and what the next one takes.
static func describe(boxer: BoxerProfile, seconds: int) -> String:
	var medal := earned(boxer, seconds)
	if medal == 0:
		return boxer.tr("A win without headgear earns bronze.")
	var words := boxer.tr("%s medal!") % Tally.name_medal(medal)
	if medal < Tally.MEDAL_COUNT:
		var goal := clock(boxer.silver_seconds if medal == 1 else boxer.gold_seconds)
		# TRANSLATORS: The next medal, and the time that earns it.
		words += " " + boxer.tr("%s within %s.") % [Tally.name_medal(medal + 1), goal]
	return words


static func clock(seconds: int) -> String:
	return "%d:%02d" % [floori(seconds / 60.0), seconds % 60]
