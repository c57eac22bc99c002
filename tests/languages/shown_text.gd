extends RefCounted
## The text of one control as it is drawn: its words, its lines, and what is wrong inside it.

const BREAKS := {
	TextServer.AUTOWRAP_OFF: TextServer.BREAK_NONE,
	TextServer.AUTOWRAP_ARBITRARY: TextServer.BREAK_GRAPHEME_BOUND,
	TextServer.AUTOWRAP_WORD: TextServer.BREAK_WORD_BOUND,
	TextServer.AUTOWRAP_WORD_SMART: TextServer.BREAK_WORD_BOUND | TextServer.BREAK_ADAPTIVE
}
const TRIMS := TextServer.BREAK_TRIM_START_EDGE_SPACES | TextServer.BREAK_TRIM_END_EDGE_SPACES
## How much of the font's size a capital rises over the line. Lines may be closer than their boxes.
const CAPITAL := 0.55
const SMALLEST_SIZE := 12

static var _two_letters := RegEx.create_from_string(r"^\p{L}\p{L}$")

## Where the letters are, in the control's own pixels.
var lines := []
var faults := []


## As the player reads them. Empty for a control that has no text.
static func words_of(control):
	if control is Label or control is Button:
		return control.atr(control.text)
	if control is RichTextLabel:
		return control.get_parsed_text()
	if control is LineEdit:
		return control.text if control.text else control.atr(control.placeholder_text)
	if control is TabBar:
		return "\n".join(range(control.tab_count).map(control.get_tab_title).map(control.atr))
	return ""


func _init(control, words):
	var prefix = "normal_" if control is RichTextLabel else ""
	var font = control.get_theme_font(prefix + "font")
	var points = control.get_theme_font_size(prefix + "font_size")
	lines = [Rect2(Vector2.ZERO, control.size)]
	if control is Label:
		_read_label(control, words, font, points)
	elif control is RichTextLabel:
		_read_rich_text(control, words)
	elif control is TabBar:
		_read_tabs(control, font, points)
	else:
		var wrapping = control.autowrap_mode if control is Button else TextServer.AUTOWRAP_OFF
		_break_lines(words, font, points, _room_in(control), wrapping)
	if points < SMALLEST_SIZE:
		faults.append("is too small to read")
	for letter in words:
		if letter > " " and not font.has_char(letter.unicode_at(0)):
			faults.append("has no glyph for " + letter)


func _read_label(label, words, font, points):
	var style = label.get_theme_stylebox("normal")
	var room = Rect2(style.get_offset(), label.size - style.get_minimum_size())
	var paragraph = _break_lines(words, font, points, room.size.x, label.autowrap_mode)
	if label.get_visible_line_count() < label.get_line_count():
		faults.append("has more lines than show")
	var spacing = label.get_theme_constant("line_spacing")
	var step = font.get_height(points) + spacing
	var count = paragraph.get_line_count()
	var top = (room.size.y - count * step + spacing) * _share_before(label.vertical_alignment)
	top += font.get_ascent(points) - points * CAPITAL
	lines = []
	for line in count:
		var width = paragraph.get_line_width(line)
		var left = (room.size.x - width) * _share_before(label.horizontal_alignment)
		var corner = room.position + Vector2(left, top + line * step)
		lines.append(Rect2(corner, Vector2(width, points * CAPITAL)))


func _read_rich_text(label, words):
	if label.get_content_width() > label.size.x + 1.0:
		faults.append("is cut short")
	if label.get_content_height() > label.size.y + 1.0 and not label.scroll_active:
		faults.append("has more lines than show")
	for line in label.get_line_count():
		_check_break(words, label.get_line_range(line).x)


func _read_tabs(bar, font, points):
	if bar.get_offset_buttons_visible():
		faults.append("has a tab out of sight")
	var margins = bar.get_theme_stylebox("tab_unselected").get_minimum_size().x
	for tab in bar.tab_count:
		var room = bar.get_tab_rect(tab).size.x - margins
		_break_lines(bar.atr(bar.get_tab_title(tab)), font, points, room, TextServer.AUTOWRAP_OFF)


## The width that a Button or a LineEdit has for its text.
func _room_in(control):
	var icons = []
	if control is Button and control.icon_alignment != HORIZONTAL_ALIGNMENT_CENTER:
		icons.append(control.icon)
	if control is OptionButton:
		icons.append(control.get_theme_icon("arrow"))
	if control is CheckButton or control is CheckBox:
		icons.append(control.get_theme_icon("checked"))
	var room = control.size.x - control.get_theme_stylebox("normal").get_minimum_size().x
	for icon in icons.filter(is_instance_valid):
		room -= icon.get_width() + control.get_theme_constant("h_separation")
	return room


func _break_lines(words, font, points, width, wrapping):
	var paragraph = TextParagraph.new()
	paragraph.break_flags = TextServer.BREAK_MANDATORY | TRIMS | BREAKS[wrapping]
	paragraph.width = -1.0 if wrapping == TextServer.AUTOWRAP_OFF else width
	paragraph.add_string(words, font, points)
	for line in paragraph.get_line_count():
		if paragraph.get_line_width(line) > width + 1.0:
			faults.append("is cut short")
		_check_break(words, paragraph.get_line_range(line).x)
	return paragraph


func _check_break(words, line_start):
	if line_start > 0 and _two_letters.search(words.substr(line_start - 1, 2)):
		faults.append("is broken inside a word")


## The horizontal and the vertical alignments have the same numbers.
func _share_before(alignment):
	return [0.0, 0.5, 1.0, 0.0][alignment]
