extends BoxingMatch
## Shows the replay of the last match, and reads from the file whom it was against.

## The replay of the match that was just fought is over.
signal rewatched
## The replay that was asked for in the menu is over.
signal watched

const Records := preload("records.gd")
const ReplayViewer := preload("replay.gd")
const Screens := preload("screens.gd")

@onready var _screens: Screens = %Screens


func rewatch() -> void:
	_play(_screens.fight.boxing.opponent).finished.connect(rewatched.emit, CONNECT_ONE_SHOT)


func watch() -> void:
	var boxer := ReplayViewer.opponent_in(Records.REPLAY_PATH, self)
	if boxer:
		_play(boxer).finished.connect(watched.emit, CONNECT_DEFERRED | CONNECT_ONE_SHOT)
	else:
		var cause := ReplayViewer.explain(self)
		Arcade.ask("%s\n\n%s" % [tr("This replay cannot be shown."), cause], [tr("OK")], self)


func _play(boxer: BoxerProfile) -> Fight:
	return _screens.begin_fight(boxer, {"replay_path": Records.REPLAY_PATH})
