extends Control
## One game's medals, its seed of the day and its modes. The option "game" is the path of its
## [ArcadeGame].

const GameList := preload("../game_list.gd")
const MedalRow := preload("medal_row.gd")
const ModeCard := preload("mode_card.gd")
const SavedGame := preload("../saved_game.gd")

@export var medal_row_scene: PackedScene
@export var mode_card_scene: PackedScene

var game: ArcadeGame

var _saved: SavedGame


func _ready() -> void:
	game = GameList.load_named(Arcade.options)
	(%Title as Label).text = game.title
	var held := Arcade.medals.held_in(game).size()
	var count := game.list_medals().size()
	(%Count as Label).text = tr_n("%d of %d medal", "%d of %d medals", count) % [held, count]
	(%Back as MenuLink).scene_path = game.menu_scene
	for medal: ArcadeMedal in game.list_medals():
		var row: MedalRow = medal_row_scene.instantiate()
		%Medals.add_child(row, true)
		row.show_medal(game, medal)
	var daily := _add_card(ArcadeTerms.DAILY)
	daily.show_daily(game)
	for mode: ArcadeMode in game.list_modes():
		_add_card(mode.id).show_mode(game, mode)
	Arcade.focus(daily.button)
	if game.saved_run:
		_saved = game.saved_run.new()
		add_child(_saved, true)
		_saved.open_with_questions()


func _add_card(mode_id: String) -> ModeCard:
	var card: ModeCard = mode_card_scene.instantiate()
	card.name = mode_id.to_pascal_case()
	card.chosen.connect(_begin.bind(mode_id))
	%Modes.add_child(card)
	return card


## Always on Normal, so that the scores in a table can be compared.
func _begin(mode_id: String) -> void:
	if _saved == null or await _saved.may_be_replaced():
		Arcade.go(game.game_scene, {"mode": mode_id, "difficulty": "normal"})
