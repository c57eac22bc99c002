extends Control

const GameCard := preload("game_card.gd")


func _ready() -> void:
	(%Quit as Control).visible = OS.has_feature("pc")
	(%Games as Container).sort_children.connect(_even_out_cards)
	_line_up_focus()


func _unhandled_input(event: InputEvent) -> void:
	if event.is_action_pressed(Presses.ANDROID_BACK):
		_quit()


func _quit() -> void:
	Arcade.quit()


func _line_up_focus() -> void:
	var faces: Array[Control] = []
	var lowest: Array[Control] = []
	for card: GameCard in %Games.get_children():
		faces.append(card.list_buttons().front())
		lowest.append(card.list_buttons().back())
	MenuFocus.line_up(lowest)
	MenuFocus.line_up(faces)
	var more: Array[Control] = []
	more.assign(%More.get_children().filter(func(button: Control) -> bool: return button.visible))
	MenuFocus.line_up(more)


## Large text takes more lines on some cards than on others.
func _even_out_cards() -> void:
	var tallest := 0.0
	for card: GameCard in %Games.get_children():
		tallest = maxf(tallest, card.measure_face())
	for card: GameCard in %Games.get_children():
		card.stretch_face(tallest)
