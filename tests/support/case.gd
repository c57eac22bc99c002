@tool
class_name TestCase
extends TestChecks
## A test in the arcade's project.

const ScreenCheck := preload("../languages/screen_check.gd")
const SCREEN := Vector2i(800, 448)


func _ready():
	if not Engine.is_editor_hint():
		get_window().size = SCREEN
		Arcade.fixed_seed = 1
		Arcade.last_game = ""


func open(path, options = {}):
	Arcade.go(path, options)
	await get_tree().scene_changed
	await frames(2)
	await menu_ready()
	# A game saves on a thread as it begins.
	wait_for_saves()
	return get_tree().current_scene


## Waits until the menu on the screen, if there is one, takes presses.
func menu_ready():
	while Arcade.is_guarding():
		await frames()


## With a display and $ARCADE_SHOTS naming a folder, saves a screenshot there.
func shot(title):
	var folder = OS.get_environment("ARCADE_SHOTS")
	if folder and DisplayServer.get_name() != "headless":
		RenderingServer.force_draw()
		get_viewport().get_texture().get_image().save_png(folder.path_join(title + ".png"))


## All the text on the screen can be read whole.
func check_text_fits():
	await frames(3)
	same(ScreenCheck.new().look(get_viewport()), [])


## Until the saves on their way are written.
func wait_for_saves():
	var save = ArcadeSave.new()
	save.has_backup("user://none.json")
	save.free()


func tidy_up():
	Hands.let_go()
	get_tree().paused = false
	get_tree().unload_current_scene()
	for child in get_children():
		child.free()
	await frames(20)
	check_no_question()
	wait_for_saves()
	for file in DirAccess.get_files_at("user://"):
		DirAccess.remove_absolute("user://" + file)
	Arcade.scores.load_from(write("user://blank.json", '{"version": 1, "tables": {}}'))
	Arcade.medals.load_from(write("user://blank.json", '{"version": 1, "values": {}}'))
	Arcade.medals.open()
	Arcade.get_node("MedalToast").dismiss()
	Arcade.daily.fixed_date = ""
	Settings.file.load_from(write("user://blank.json", '{"version": 1, "values": {}}'))
	Settings.save()
	DirAccess.remove_absolute(Settings.PATH)
	DirAccess.remove_absolute(Settings.PATH + ".bak")
	Settings.device = Bindings.Device.KEYBOARD
	TouchControl.shown = false
	SafeArea.simulated_insets = Vector4.ZERO
	Input.emulate_mouse_from_touch = true
	Feel.hurry = 1.0
	Engine.time_scale = 1.0


func check_no_question():
	if Arcade.is_asking():
		faults.append("a question was left open: " + Arcade.get_node("Dialog/%Message").text)
		Arcade.get_node("Dialog").free()
