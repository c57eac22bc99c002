extends VBoxContainer
## One table of best scores, with how each was earned.

const ScoreMarks := preload("score_marks.gd")

@export var row_scene: PackedScene
@export var own_color := Color.WHITE


## The row at [param own_place], counted from 1, is pointed out. With [param has_names], the labels
## are names that players typed.
func show_table(table: String, own_place := 0, has_names := false) -> void:
	for old: Node in get_children():
		old.free()
	for entry: Dictionary in Arcade.scores.get_table(table):
		var row: Control = row_scene.instantiate()
		add_child(row, true)
		var place := get_child_count()
		(row.get_node(^"%Place") as Label).text = ("> %d." if place == own_place else "%d.") % place
		(row.get_node(^"%Points") as Label).text = str(entry.score)
		(row.get_node(^"%How") as Label).text = ScoreMarks.describe(entry.label, has_names)
		if place == own_place:
			row.modulate = own_color
