class_name LivesCounter
extends HBoxContainer
## Shows [Lives] as an icon and a number.

## The lives to show.
@export var lives: Lives


func _ready() -> void:
	if lives:
		lives.lives_changed.connect(_show_count)
		_show_count(lives.lives)


func _show_count(count: int) -> void:
	(%Count as Label).text = "x%d" % count
