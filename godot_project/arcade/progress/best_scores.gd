extends Control
## One game's tables of best scores. The option "game" is the path of its [ArcadeGame].

const GameList := preload("../game_list.gd")
const ScoreTable := preload("score_table.gd")

@export var tab_scene: PackedScene
@export var main_title := "Main game"
@export var daily_title := "Seed of the day"

var game: ArcadeGame

var _tabs := ButtonGroup.new()


func _ready() -> void:
	game = GameList.load_named(Arcade.options)
	(%Title as Label).text = game.title
	(%Back as MenuLink).scene_path = game.menu_scene
	var first := _add_tab(game.id, main_title)
	for table: String in game.more_table_titles:
		_add_tab(table, game.more_table_titles[table])
	_add_tab(_table_of(ArcadeTerms.DAILY), daily_title)
	for mode: ArcadeMode in game.list_modes():
		_add_tab(_table_of(mode.id), mode.title)
	first.button_pressed = true
	Arcade.focus(first)


func _table_of(mode_id: String) -> String:
	return ArcadeTerms.new(game, {"mode": mode_id}).table()


func _add_tab(table: String, title: String) -> Button:
	var tab: Button = tab_scene.instantiate()
	tab.name = table.to_pascal_case()
	tab.text = title
	tab.button_group = _tabs
	tab.focus_entered.connect(tab.set_pressed.bind(true))
	tab.toggled.connect(_on_tab_toggled.bind(table, title))
	%Tabs.add_child(tab)
	return tab


func _on_tab_toggled(is_chosen: bool, table: String, title: String) -> void:
	if is_chosen:
		(%TableTitle as Label).text = title
		(%Table as ScoreTable).show_table(table, 0, game.has_named_scores and table == game.id)
		(%Empty as Control).visible = %Table.get_child_count() == 0
