extends TestCase

const TOUCH := "res://addons/arcade_kit/touch/%s.tscn"

var pad


func _ready():
	super()
	TouchControl.shown = true
	pad = make(TOUCH % "touch_left_right")


func held():
	await frames(2)
	return ["ui_left", "ui_right", "ui_up"].filter(Input.is_action_pressed)


func test_several_fingers_at_once_and_a_slide():
	var jump = make(TOUCH % "touch_button", {action = "ui_up"})
	Hands.finger(0, pad.get_node("Left"))
	Hands.finger(1, jump)
	Hands.finger(2, jump)
	same(await held(), ["ui_left", "ui_up"])
	Hands.finger(0, pad.get_node("Right"))
	Hands.finger(1, null)
	same(await held(), ["ui_right", "ui_up"])
	Hands.finger(0, Vector2(400, 200))
	Hands.finger(2, null)
	same(await held(), [])


func test_nothing_is_left_held():
	var endings = [
		get_tree().set.bind("paused", true),
		propagate_notification.bind(NOTIFICATION_APPLICATION_FOCUS_OUT),
		pad.hide,
		func(): pad.free()
	]
	for ending in endings:
		get_tree().paused = false
		pad.show()
		Hands.finger(0, pad.get_node("Left"))
		same(await held(), ["ui_left"])
		ending.call()
		same(await held(), [])
		Hands.let_go()


func test_the_stick_leans_and_a_toggle_stays():
	var stick = make(TOUCH % "touch_pad", {position = Vector2(300, 100)})
	Hands.finger(0, stick.get_rect().get_center() + Vector2(18, -3))
	same(await held(), ["ui_right"])
	near(Input.get_action_strength("ui_right"), 0.5, 0.01)
	Hands.finger(0, null)
	var toggle = make(TOUCH % "touch_button", {action = "ui_up", toggles = true})
	for expected in [["ui_up"], []]:
		Hands.poke(toggle)
		same(await held(), expected)


func test_controls_show_only_once_there_is_touch():
	TouchControl.shown = false
	check(not pad.get_node("Left").visible)
	Hands.poke(Vector2(400, 100))
	await frames(2)
	check(pad.get_node("Left").visible)
	Hands.type(KEY_Q)
	await frames(2)
	check(not pad.get_node("Left").visible)


func test_a_tap_attacks_once_and_never_on_a_control():
	for emulation in [true, false]:
		Input.emulate_mouse_from_touch = emulation
		var game = await open("res://games/weapon_master/weapon_master.tscn")
		var swings = listen(game.get_node("Hero/%Arm"), ["swung"])
		for control in game.get_node("Hud/Safe").find_children("*", "TouchButton", true, false):
			Hands.poke(control)
			await frames(45)
		same(swings.size(), 0)
		Hands.finger(0, game.get_node("Hud/Safe/Steering/Left"))
		Hands.finger(1, game.find_child("Jump"))
		Hands.poke(Vector2(400, 200))
		await frames(90)
		same(swings.size(), 1)
		Hands.let_go()
		Hands.poke(Vector2(400, 200), 0)
		await frames(90)
		same(swings.size(), 2)


func test_preferences_move_and_resize_a_cluster():
	var home = pad.get_global_rect()
	Settings.change("left_handed", true)
	Settings.change("touch_size", 1.25)
	Settings.change("touch_opacity", 0.5)
	same([pad.get_global_rect(), pad.modulate.a], [Rect2(592, 340, 200, 100), 0.5])
	Settings.change("left_handed", false)
	Settings.change("touch_size", 1.0)
	same(pad.get_global_rect(), home)


func test_a_tap_that_a_control_takes_still_makes_touch_the_device():
	var button = make("res://addons/arcade_kit/touch/touch_button.tscn", {touch_only = false})
	var heard = listen(button, ["pressed"])
	Hands.poke(button)
	await frames(2)
	same([heard.size(), Settings.device], [1, Bindings.Device.TOUCH])
