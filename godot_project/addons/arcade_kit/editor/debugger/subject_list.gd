@tool
extends Tree
## A list whose cells may stand for nodes of the game. The metadata of such a cell is its subject.

signal subject_clicked(subject: Array)
signal subject_activated(subject: Array)

const HINT := "A click selects it in the running game, and a double click in its scene."


func _set_up(titles: Array[String], widths: Array[int]) -> void:
	columns = titles.size()
	for column: int in columns:
		set_column_title(column, titles[column])
		set_column_title_alignment(column, HORIZONTAL_ALIGNMENT_LEFT)
		set_column_clip_content(column, true)
		set_column_expand(column, widths[column] == 0)
		set_column_custom_minimum_width(
			column, roundi(widths[column] * EditorInterface.get_editor_scale())
		)
	cell_selected.connect(_tell.bind(subject_clicked))
	item_activated.connect(_tell.bind(subject_activated))
	create_item()


func _show_subject(row: TreeItem, column: int, subject: Array) -> void:
	row.set_text(column, subject[0])
	if subject[1]:
		row.set_metadata(column, subject)
		row.set_tooltip_text(column, "%s\n%s" % [subject[0], HINT])


## A cell that is no node stands for the first one in its row.
func _tell(news: Signal) -> void:
	for column: int in [get_selected_column()] + range(columns):
		var subject: Variant = get_selected().get_metadata(column)
		if subject is Array:
			news.emit(subject)
			return


static func _holds_all(text: String, words: PackedStringArray) -> bool:
	return Array(words).all(func(word: String) -> bool: return _fits(text, word))


## A word that starts with a minus must not be there.
static func _fits(text: String, word: String) -> bool:
	return not text.containsn(word.substr(1)) if word.begins_with("-") else text.containsn(word)
