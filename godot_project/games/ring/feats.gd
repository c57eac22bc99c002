extends RefCounted
## What the Ring reports towards its medals.

const FIGHTS_WON := "fights_won"
const GOLD_TIMES := "gold_times"
const SECRETS := "secret_punches"


## The length of a career, by its last medal: the title screen loads no boxers.
static func count_fights(game: ArcadeGame) -> int:
	var most := 0
	for medal: ArcadeMedal in game.list_medals():
		if medal.feat == FIGHTS_WON:
			most = maxi(most, Arcade.medals.goal_of(game, medal))
	return most


## Gives the medals their goals.
static func count_career(game: ArcadeGame, opponents: Array[BoxerProfile]) -> void:
	var holds_title := func(boxer: BoxerProfile) -> bool: return boxer.rank == 0
	Arcade.medals.set_count(game, "fights", opponents.size())
	Arcade.medals.set_count(game, "fights_to_title", opponents.find_custom(holds_title) + 1)


static func report_career(
	game: ArcadeGame, career: BoxingCareer, opponents: Array[BoxerProfile]
) -> void:
	var has_gold := func(boxer: BoxerProfile) -> bool:
		var best := career.get_best_seconds(boxer.boxer_name)
		return best >= 0 and best <= boxer.gold_seconds
	Arcade.medals.report(game, FIGHTS_WON, career.opponent)
	Arcade.medals.report(game, GOLD_TIMES, opponents.filter(has_gold).size())
