extends TestCase
## The check finds each kind of fault that it is meant to, and nothing in a layout that is sound.

const PseudoLanguage := preload("pseudo_language.gd")
const LONG := "Words that need much room"


## The other text server breaks lines in other places.
static func applies():
	return knows_right_to_left()


## Checks the faults of what was built, and clears the screen.
func finds(expected):
	await frames(3)
	var found = {}
	for fault in ScreenCheck.new().look(get_viewport()):
		found[fault[1]] = true
	same(found.keys(), expected)
	for child in get_children():
		child.free()


func label(properties = {}, parent = self):
	return make("Label", {name = "Words", text = LONG}.merged(properties, true), parent)


func test_text_that_is_clipped_or_trimmed():
	for type in ["Label", "Button", "CheckButton", "OptionButton"]:
		for cut in [{clip_text = true}, {text_overrun_behavior = TextServer.OVERRUN_TRIM_ELLIPSIS}]:
			var control = make(type, {fit_to_longest_item = false, text = LONG})
			var whole = control.get_minimum_size()
			control.free()
			make(type, cut.merged({fit_to_longest_item = false, text = LONG})).size = whole
			await finds([])
			make(type, cut.merged({fit_to_longest_item = false, text = LONG})).size = whole * 0.95
			await finds(["is cut short"])
	for field in ["text", "placeholder_text"]:
		make("LineEdit", {field: LONG}).size.x = 100
		await finds(["is cut short"])
	var plain = {text = LONG, autowrap_mode = TextServer.AUTOWRAP_OFF, size = Vector2(100, 90)}
	make("RichTextLabel", plain)
	await finds(["is cut short"])


func test_tabs_that_are_trimmed_or_out_of_sight():
	for case in [[700, 0, []], [700, 80, ["is cut short"]], [300, 0, ["has a tab out of sight"]]]:
		var tabs = make("TabContainer", {size = Vector2(case[0], 100)})
		tabs.get_tab_bar().max_tab_width = case[1]
		for tab in 2:
			make("Control", {name = LONG + str(tab)}, tabs)
		await finds(case[2])


func test_more_lines_than_show():
	var narrow = {autowrap_mode = TextServer.AUTOWRAP_WORD, size = Vector2(80, 30)}
	label(narrow)
	await finds([])
	for limit in [{max_lines_visible = 2}, {clip_text = true}]:
		label(limit.merged(narrow))
		await finds(["has more lines than show"])
	make("RichTextLabel", narrow.merged({text = LONG}))
	await finds([])
	make("RichTextLabel", narrow.merged({text = LONG, scroll_active = false}))
	await finds(["has more lines than show"])


func test_a_break_inside_a_word():
	for type in ["Label", "Button", "RichTextLabel"]:
		var narrow = {autowrap_mode = TextServer.AUTOWRAP_WORD_SMART, size = Vector2(90, 200)}
		make(type, narrow.merged({text = "A well-made word"}))
		await finds([])
		make(type, narrow.merged({text = "Достопримечательность"}))
		await finds(["is broken inside a word"])


func test_text_outside_the_screen_or_its_panel():
	label({position = Vector2(700, 0)})
	await finds(["is off the screen"])
	label({size = Vector2(1000, 0)})
	await finds([])
	for type in ["Panel", "Button"]:
		label({}, make(type, {size = Vector2(100, 50)}))
		await finds(["is outside its panel"])
		for width in [100, 300]:
			make(type, {size = Vector2(width, 50)})
			label()
			await finds(["is outside its panel"] if width == 100 else [])


func test_a_list_may_scroll_only_the_way_that_it_is_meant_to():
	var tall = {text = "Line\n".repeat(40) + LONG}
	for case in [
		[0, 100, []], [700, 100, ["is off the screen"]], [0, 20, ["is too low to read in"]]
	]:
		var terms = {horizontal_scroll_mode = ScrollContainer.SCROLL_MODE_DISABLED}
		terms.merge({position = Vector2(case[0], 0), size = Vector2(100, case[1])})
		label(tall, make("ScrollContainer", terms))
		label({position = Vector2(0, 120)})
		await finds(case[2])


func test_text_over_other_text_or_a_button():
	for type in ["Label", "Button"]:
		for x in [100, 300]:
			make(type, {name = "Other", text = "Other words", position = Vector2(x, 0)})
			label({position = Vector2(0, 4)})
			await finds(["covers Other"] if x == 100 else [])
	make(
		"Button", {name = "Other", text = "?", position = Vector2(100, 40), size = Vector2(50, 50)}
	)
	label({}, make("PanelContainer"))
	await finds(["covers Other"])


func test_a_menu_hides_what_is_behind_its_shade():
	label({position = Vector2(700, 0)})
	var shade = make("ColorRect", {size = SCREEN}, make("CanvasLayer"))
	label({}, shade)
	await finds([])


func test_text_in_the_world_is_seen_through_the_camera():
	for case in [[0, []], [300, ["is off the screen"]], [2000, []]]:
		make(
			"Camera2D",
			{process_callback = Camera2D.CAMERA2D_PROCESS_PHYSICS, zoom = Vector2(1.2, 1.2)}
		)
		label({}, make("Node2D", {position = Vector2(case[0], 0)}))
		await finds(case[1])


func test_letters_that_are_missing_or_tiny():
	label({text = "Tomáš Dvořák, Ёж, 龘"})
	await finds(["has no glyph for 龘"])
	label().add_theme_font_size_override("font_size", 11)
	await finds(["is too small to read"])


func test_the_pseudo_language_changes_only_what_the_template_has():
	var template = Translation.new()
	template.add_message("%s beats %d%% of %02d", "?")
	var pseudo = PseudoLanguage.new(template)
	var made = String(pseudo.get_message("%s beats %d%% of %02d"))
	same(made % ["Bo", 5, 7], "Bo béééáts 5% óóóóóóf 07")
	same(made.length(), ceili("%s beats %d%% of %02d".length() * 1.3))
	same(pseudo.get_message("Not listed"), &"")
	same(PseudoLanguage.plain_words_in(made % ["Bo", 5, 7]), ["Bo"])
