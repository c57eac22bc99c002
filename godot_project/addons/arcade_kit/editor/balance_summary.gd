@tool
extends RefCounted
## A finished run of a BalanceLab as tables of shares, for the dock and the terminal.


static func win_rates(lab: BalanceLab) -> Dictionary[String, float]:
	var rates: Dictionary[String, float] = {}
	for bot: String in lab.get_bots():
		rates[bot] = lab.get_win_rate(bot)
	return rates


static func endings(lab: BalanceLab, bot: String) -> Dictionary[String, float]:
	return _shares(lab, bot, ending)


static func rounds(lab: BalanceLab, bot: String) -> Dictionary[String, float]:
	return _shares(lab, bot, func(outcome: Dictionary) -> String: return "round %d" % outcome.round)


static func damage(lab: BalanceLab, bot: String) -> Dictionary[String, float]:
	var shares: Dictionary[String, float] = {}
	var dealt := lab.get_damage(bot)
	var total := 0.0
	for attack: String in dealt:
		total += dealt[attack]
	for attack: String in dealt:
		shares[attack] = dealt[attack] / maxf(total, 0.001)
	return shares


static func ending(outcome: Dictionary) -> String:
	var method: String = outcome.method
	var verb := "won" if outcome.winner == "player" else "lost"
	return "%s by %s" % [verb, method if method == "decision" else method.to_upper()]


static func _shares(lab: BalanceLab, bot: String, label: Callable) -> Dictionary[String, float]:
	var shares: Dictionary[String, float] = {}
	var outcomes := lab.get_outcomes(bot)
	for outcome: Dictionary in outcomes:
		var key: String = label.call(outcome)
		shares[key] = shares.get(key, 0.0) + 1.0 / outcomes.size()
	shares.sort()
	return shares
