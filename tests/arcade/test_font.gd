extends TestCase

const THEME := "res://addons/arcade_kit/theme/arcade_theme.tres"
const PAPER_THEME := "res://addons/arcade_kit/theme/paper_theme.tres"
## Printable ASCII, Latin-1 with Latin Extended-A, Romanian, Cyrillic, and Ukrainian's Ґґ.
const RANGES := [[0x20, 0x7E], [0xA0, 0x17F], [0x218, 0x21B], [0x400, 0x45F], [0x490, 0x491]]
const SIGNS := "№–—‘’„“”…€ʼ"
## Contours come with hinting, which moves them a pixel or two. At this size a font's pixel is 20.
const LARGE := 540

var server = TextServerManager.get_primary_interface()


func fonts():
	var found = {}
	for theme in [load(THEME), load(PAPER_THEME)]:
		found[theme.default_font] = true
		for type in theme.get_font_type_list():
			for item in theme.get_font_list(type):
				found[theme.get_font(item, type)] = true
	return found.keys()


func promised_letters():
	var letters = SIGNS
	for ends in RANGES:
		for code in range(ends[0], ends[1] + 1):
			letters += String.chr(code)
	return letters


## `has_char` does not ask the system's fonts, of which a browser has none.
func check_fonts_have(text, source):
	var letters = {}
	for letter in text.remove_chars("\n\r\t"):
		letters[letter] = true
	for font in fonts():
		var missing = letters.keys().filter(func(one): return not font.has_char(ord(one)))
		same(missing, [], "%s, for %s:" % [font.resource_path.get_file(), source])


func test_the_fonts_have_latin_extended_and_cyrillic():
	same(fonts().size(), 2)
	check_fonts_have(promised_letters(), "names")


func test_the_fonts_have_every_letter_of_every_translation():
	for translation in TranslationServer.get_translations():
		var text = "".join(translation.get_translated_message_list())
		check_fonts_have(text + text.to_upper(), translation.locale)


func test_the_fonts_have_every_letter_of_the_english_texts():
	var text = FileAccess.get_file_as_string("res://addons/arcade_kit/THIRD_PARTY.txt")
	# An export holds no text of its scenes and scripts.
	if OS.has_feature("editor"):
		for ending in [".tscn", ".tres", ".gd", ".json"]:
			for path in files("res://arcade", ending) + files("res://games", ending):
				text += FileAccess.get_file_as_string(path)
	check_fonts_have(text, "English")


## A control that clips its text cuts off whatever is outside the line.
func test_every_accent_and_tail_is_inside_its_line():
	for font in fonts():
		var rid = font.get_rids()[0]
		var outside = ""
		for letter in promised_letters():
			var glyph = server.font_get_glyph_index(rid, LARGE, ord(letter), 0)
			for point in server.font_get_glyph_contours(rid, LARGE, glyph).points:
				var excess = maxf(
					-point.y - font.get_ascent(LARGE), point.y - font.get_descent(LARGE)
				)
				if excess > 2.0:
					outside += letter
		same(outside, "")


func test_a_line_is_as_high_in_any_alphabet():
	var theme = load(THEME)
	var heights = {Label = 22.0, HeadingLabel = 27.0}
	for style in heights:
		for text in ["Play", "TOMÁŠ DVOŘÁK", "ЖАННА ЁЛКИНА"]:
			var line = TextLine.new()
			var points = theme.get_font_size("font_size", style)
			line.add_string(text, theme.get_font("font", style), points)
			same(line.get_size().y, heights[style], text)


## The fonts' pixels are not quite a whole pixel wide. If the remainders are carried along a line,
## they come out as a gap in the middle of a word.
func test_a_letter_is_as_wide_wherever_it_stands():
	var theme = load(THEME)
	for style in ["Label", "SmallLabel", "HeadingLabel", "TitleLabel"]:
		var line = TextLine.new()
		var points = theme.get_font_size("font_size", style)
		line.add_string("n".repeat(40), theme.get_font("font", style), points)
		var advances = server.shaped_text_get_glyphs(line.get_rid()).map(
			func(glyph): return glyph.advance
		)
		same(advances.max(), advances.min(), style)
