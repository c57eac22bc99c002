class_name Results
extends CanvasLayer
## How a game ended, with its table of best scores.

## The name of that table. When empty, no score is kept.
@export var game: String
@export var win_sound: AudioStream
@export var lose_sound: AudioStream
@export var record_sound: AudioStream
## The buttons wait this long, so that the last presses of the game do not hit them.
@export var guard_seconds := 0.9


## The texts are already translated. The label is stored with the score, and translated when shown.
func present(won: bool, headline: String, detail: String, score: int, label := "") -> void:
	get_tree().paused = true
	var place := Arcade.submit_score(game, score, label) if game else 0
	(%Headline as Label).text = headline
	(%Detail as Label).text = detail
	(%Trophy as Control).visible = won
	(%Score as Label).text = (tr("New record: %d") if place == 1 else tr("Score: %d")) % score
	(%Scores as Control).visible = not game.is_empty()
	_fill_table(place)
	Sound.play_music(null)
	Sound.play(lose_sound if not won else record_sound if place == 1 else win_sound)
	show()
	(%Wait as Timer).start(guard_seconds)


func _fill_table(own_place: int) -> void:
	var table := Arcade.scores.get_table(game)
	for row: Label in %Table.get_children():
		var place := row.get_index() + 1
		row.visible = place <= table.size()
		if row.visible:
			var entry := table[place - 1]
			var label := tr(entry.label) if entry.label else ""
			row.text = "%d.  %08d  %s" % [place, entry.score, label]
			row.text = ("> %s <" if place == own_place else "%s") % row.text.strip_edges()


func _offer_buttons() -> void:
	for button: Button in %Buttons.get_children():
		button.disabled = false
	Arcade.focus(%Buttons.get_child(0))


func _restart() -> void:
	Arcade.restart()
