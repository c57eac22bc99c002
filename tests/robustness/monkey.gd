extends RefCounted
## Sends seeded random input of every kind.

const MENU_KEYS := [KEY_ENTER, KEY_SPACE, KEY_ESCAPE, KEY_P, KEY_UP, KEY_DOWN, KEY_LEFT, KEY_RIGHT]
const OTHER_KEYS := [KEY_TAB, KEY_A, KEY_D, KEY_W, KEY_X, KEY_C, KEY_SHIFT, KEY_ALT, KEY_VOLUMEUP]
const MENU_BUTTONS := [
	JOY_BUTTON_A,
	JOY_BUTTON_B,
	JOY_BUTTON_START,
	JOY_BUTTON_DPAD_UP,
	JOY_BUTTON_DPAD_DOWN,
	JOY_BUTTON_DPAD_LEFT,
	JOY_BUTTON_DPAD_RIGHT
]
const SIZES := [Vector2i(800, 448), Vector2i(800, 600), Vector2i(1045, 448), Vector2i(333, 777)]
const FINGERS := 3

var dice := RandomNumberGenerator.new()
var root = Engine.get_main_loop().root


func _init(seed_value):
	dice.seed = seed_value


func pick(list):
	return list[dice.randi() % list.size()]


func chance(share):
	return dice.randf() < share


## One frame's worth: often nothing, sometimes several things at once.
func act():
	for deed in pick([0, 0, 0, 0, 1, 1, 1, 2, 4]):
		pick([_key, _key, _key, _button, _button, _axis, _touch, _touch, _interrupt]).call()
	if chance(0.03):
		_press_and_interrupt()


## Binds a few actions to what menus use, as a file edited by hand may.
func rebind():
	for action in [&"pause", &"ring_coach", pick(Bindings.actions())]:
		var button = "button %d 0" % pick(MENU_BUTTONS)
		var axis = "axis %d %d" % [pick([0, 1]), pick([-1, 1])]
		Settings.change("%s.keyboard" % action, "key %d 0" % pick(MENU_KEYS))
		Settings.change("%s.gamepad" % action, pick([button, button, axis]))


func _key():
	var code = pick(MENU_KEYS if chance(0.7) else OTHER_KEYS)
	Hands.key(code, true)
	Hands.key(code, chance(0.2))


func _button():
	var button = pick(MENU_BUTTONS) if chance(0.7) else dice.randi_range(0, JOY_BUTTON_DPAD_RIGHT)
	Hands.pad_button(button, true)
	Hands.pad_button(button, chance(0.2))


func _axis():
	Hands.axis(pick([0, 0, 1, 1, 2, 3, 4, 5]), pick([0.0, dice.randf_range(-1.0, 1.0)]))


func _touch():
	var finger = dice.randi() % FINGERS
	if chance(0.7):
		Hands.finger(finger, null)
	Hands.finger(finger, _place())
	if chance(0.6):
		Hands.finger(finger, null)


## Mostly on something that answers.
func _place():
	var targets = root.find_children("*", "Control", true, false).filter(_answers)
	var area = (
		pick(targets).get_global_rect() if targets and chance(0.8) else root.get_visible_rect()
	)
	return area.position + area.size * Vector2(dice.randf(), dice.randf())


func _answers(control):
	var works = control is TouchControl or control.focus_mode == Control.FOCUS_ALL
	return works and control.is_visible_in_tree()


func _interrupt():
	Input.flush_buffered_events()
	pick([Hands.back, Hands.lose_focus, Hands.unplug_pad, _leave_the_screen, _resize]).call()


## A press may change the screen, which is when an interruption does most harm.
func _press_and_interrupt():
	Hands.type(KEY_ENTER)
	if chance(0.5):
		_interrupt()
	else:
		Hands.type(pick([KEY_P, KEY_ESCAPE]))


func _leave_the_screen():
	root.propagate_notification(Node.NOTIFICATION_APPLICATION_PAUSED)


func _resize():
	root.size = pick(SIZES)
