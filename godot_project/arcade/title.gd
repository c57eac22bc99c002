extends Control
## The title screen: a card for each game, or the name and picture of a game that is alone.

const GameCard := preload("game_card.gd")
const GameList := preload("game_list.gd")

@export var card_scene: PackedScene
## Takes the place of the logo and the cards when there is only one game.
@export var single_game_scene: PackedScene


func _ready() -> void:
	(%Quit as Control).visible = OS.has_feature("pc")
	var games := GameList.load_all()
	var is_single := games.size() == 1
	(%Logo as Control).visible = not is_single
	for game: ArcadeGame in games:
		_add_card(single_game_scene if is_single else card_scene, game)
	(%Games as Container).sort_children.connect(_even_out_cards)
	_line_up_focus()


func _unhandled_input(event: InputEvent) -> void:
	if event.is_action_pressed(Presses.ANDROID_BACK):
		_quit()


func _quit() -> void:
	Arcade.quit()


func _add_card(scene: PackedScene, game: ArcadeGame) -> void:
	var card: GameCard = scene.instantiate()
	if game.card_script:
		card.set_script(game.card_script)
	card.name = game.id.to_pascal_case()
	card.game = game
	%Games.add_child(card)
	card.owner = self
	if card.get_index() == 0 or game.id == Arcade.last_game:
		Arcade.focus(card.list_buttons().front())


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
