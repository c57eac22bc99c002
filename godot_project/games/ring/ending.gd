extends Control
## The title is won, or its last defence.

signal continued


func present(career: BoxingCareer, is_last: bool) -> void:
	var headline := tr("Champion!")
	var story := tr("%s is champion of the world! Wins %d, losses %d, knockouts %d.")
	var words := tr("They hit harder, but you watched better. Now they want the belt.")
	if is_last:
		headline = tr("Undisputed!")
		story = tr("%s has beaten everyone there is! Wins %d, losses %d, knockouts %d.")
		words = tr("There is nobody left but the clock. Now carry my towel home.")
	(%Headline as Label).text = headline
	(%Story as Label).text = (
		story % [career.player_name, career.wins, career.losses, career.knockouts]
	)
	(%Farewell as Label).text = tr('Your coach: "%s"') % words
	(%Onward as Button).text = tr("Choose a fight") if is_last else tr("Defend the title")
