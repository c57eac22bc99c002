extends MenuLink
## One game on the title screen.

## The name of its table of best scores.
@export var game: String


func _ready() -> void:
	if Arcade.last_game:
		first = Arcade.last_game == game
	pressed.connect(Arcade.set.bind(&"last_game", game))
	super()
	Arcade.scores_loaded.connect(_show_best)
	_show_best()


func _show_best() -> void:
	var best := Arcade.scores.get_best(game)
	(%Best as Label).text = tr("Best %d") % best if best > 0 else tr("No record yet")
