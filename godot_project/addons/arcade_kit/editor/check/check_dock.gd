@tool
extends VBoxContainer
## The list of Check Project. A click opens what is wrong.

enum Column { FILE, NODE, TEXT }

const KitProjectCheck := preload("project_check.gd")

@onready var _list: Tree = %Problems


func _ready() -> void:
	if is_part_of_edited_scene():
		return
	for column: int in Column.size():
		_list.set_column_title(column, ["File", "Node or Resource", "Problem"][column])
		_list.set_column_title_alignment(column, HORIZONTAL_ALIGNMENT_LEFT)
		_list.set_column_clip_content(column, true)
		_list.set_column_expand_ratio(column, [2, 2, 6][column])
	(%Run as Button).icon = get_theme_icon(&"Reload", &"EditorIcons")


func run() -> void:
	show_check(KitProjectCheck.new())


func show_check(check: KitProjectCheck) -> void:
	(%Summary as Label).text = check.summary()
	var sign_name := &"StatusWarning" if check.problems else &"StatusSuccess"
	(%Sign as TextureRect).texture = get_theme_icon(sign_name, &"EditorIcons")
	_list.clear()
	var root := _list.create_item()
	for problem: KitProjectCheck.KitProblem in check.problems:
		var place := problem.place
		var row := root.create_child()
		row.set_metadata(0, place)
		row.set_text(Column.FILE, place.file.get_file())
		row.set_tooltip_text(Column.FILE, place.file)
		row.set_text(Column.NODE, _inside_file(place))
		row.set_text(Column.TEXT, problem.text)
		for column: int in [Column.NODE, Column.TEXT]:
			row.set_autowrap_mode(column, TextServer.AUTOWRAP_WORD_SMART)


func _inside_file(place: KitProjectCheck.KitPlace) -> String:
	if place.line:
		return "line %d" % place.line
	var parts := place.steps.map(func(step: Variant) -> String: return str(step).capitalize())
	if place.node:
		parts.push_front("(root)" if place.node == "." else place.node)
	return " > ".join(parts)


func _on_problem_selected() -> void:
	(_list.get_selected().get_metadata(0) as KitProjectCheck.KitPlace).reveal()
