extends TestCase

const THEME := "res://addons/arcade_kit/theme/arcade_theme.tres"


## The fonts' pixels are not quite a whole pixel wide. If the remainders are carried along a line,
## they come out as a gap in the middle of a word.
func test_a_letter_is_as_wide_wherever_it_stands():
	var theme = load(THEME)
	var server = TextServerManager.get_primary_interface()
	for style in ["Label", "SmallLabel", "HeadingLabel", "TitleLabel"]:
		var line = TextLine.new()
		var points = theme.get_font_size("font_size", style)
		line.add_string("n".repeat(40), theme.get_font("font", style), points)
		var advances = server.shaped_text_get_glyphs(line.get_rid()).map(
			func(glyph): return glyph.advance
		)
		same(advances.max(), advances.min(), style)
