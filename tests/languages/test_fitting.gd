extends TestCase
## The scripts that let a screen take longer text.

const ButtonRow := preload("res://arcade/button_row.gd")
const FittedScroll := preload("res://arcade/fitted_scroll.gd")

var page
var scroll
var words


func make_page():
	var centre = make("CenterContainer", {size = SCREEN}, null)
	page = make("VBoxContainer", {}, centre)
	var terms = {
		script = FittedScroll, horizontal_scroll_mode = ScrollContainer.SCROLL_MODE_DISABLED
	}
	scroll = make("ScrollContainer", terms, page)
	words = make("Label", {text = "Line", custom_minimum_size = Vector2(300, 0)}, scroll)
	make("Button", {text = "Back"}, page)
	add_child(centre)
	await frames(2)


func test_a_list_grows_to_the_screen_and_then_scrolls_to_its_end():
	await make_page()
	same(scroll.size.y, words.size.y)
	check(not scroll.get_v_scroll_bar().visible and not scroll.clip_contents)
	words.text = "Line\n".repeat(40)
	await frames(2)
	same([page.size.y, scroll.clip_contents], [float(SCREEN.y), true])
	Hands.key(KEY_DOWN, true)
	await frames(90)
	same(words.get_global_rect().end.y, scroll.get_global_rect().end.y)


## Or a page would widen, wrap less, lose the bar and narrow again, until the engine crashes.
func test_a_list_needs_the_same_width_with_its_bar():
	await make_page()
	var width = page.size.x
	words.text = "Line\n".repeat(40)
	await frames(2)
	same([page.size.x, scroll.get_v_scroll_bar().visible], [width, true])


func test_buttons_stay_in_one_row_until_it_is_too_wide():
	var row = make("HFlowContainer", {script = ButtonRow}, make("CenterContainer"))
	for rows in [1, 1, 1, 2]:
		make("Button", {custom_minimum_size = Vector2(240, 48)}, row)
		await frames(2)
		same(row.get_line_count(), rows)
