extends VBoxContainer
## One game on the title screen, with its medals and its run under way.

const MedalPicture := preload("progress/medal_picture.gd")
const SavedGame := preload("saved_game.gd")
const MEDAL_SCENE := preload("uid://ctmwkfw781hkx")

var game: ArcadeGame

@onready var _open: MenuLink = %Open
@onready var _continue: MenuLink = %Continue


func _ready() -> void:
	if game == null:
		return
	(%Picture as TextureRect).texture = game.picture
	(%Name as Label).text = game.title
	(%Pitch as Label).text = game.pitch
	for medal: ArcadeMedal in game.list_medals():
		%Medals.add_child(MEDAL_SCENE.instantiate(), true)
	_open.scene_path = game.menu_scene
	_continue.scene_path = _find_run()
	_continue.visible = not _continue.scene_path.is_empty()
	for button: Button in [_open, _continue]:
		button.pressed.connect(Arcade.set.bind(&"last_game", game.id))
	Arcade.scores_loaded.connect(_show_progress)
	_show_progress()


## The height that its picture and words need.
func measure_face() -> float:
	return (%Face as Control).get_minimum_size().y


func stretch_face(height: float) -> void:
	(%Face as Control).custom_minimum_size.y = height


## Those that show, from the top.
func list_buttons() -> Array[Button]:
	var buttons: Array[Button] = [_open]
	if _continue.visible:
		buttons.append(_continue)
	return buttons


## The scene that continues the run under way, or nothing. A file that cannot be read is left to
## the game's menu, which asks about it.
func _find_run() -> String:
	if game.saved_run == null:
		return ""
	var saved: SavedGame = game.saved_run.new()
	saved.open()
	var has_run := saved.has_run()
	saved.free()
	return game.game_scene if has_run else ""


func _describe_progress() -> String:
	var best := Arcade.scores.get_best(game.id)
	return tr("Best %d") % best if best > 0 else tr("No record yet")


func _show_progress() -> void:
	(%Best as Label).text = _describe_progress()
	for picture: MedalPicture in %Medals.get_children():
		picture.show_medal(game, game.list_medals()[picture.get_index()])
