extends VBoxContainer
## Each game's rows of keys and buttons, under its title. A game alone needs no headings.

const GameList := preload("../game_list.gd")

## The heading of the rows that all games share. Each game gets a copy.
@export var heading: Label


func _ready() -> void:
	var games := GameList.load_all()
	heading.visible = games.size() > 1
	for game: ArcadeGame in games:
		var controls := game.make_controls()
		if controls:
			var title: Label = heading.duplicate()
			title.text = game.title
			_add(title)
			_add(controls)


## The panel finds only nodes that have an owner.
func _add(control: Control) -> void:
	add_child(control, true)
	control.owner = owner
