extends Node
## Plays Artillery by keys or by touch. It reads the HUD's words and numbers, and nothing else.

const Mind := preload("tank_mind.gd")
const KEYS := [KEY_LEFT, KEY_RIGHT, KEY_UP, KEY_DOWN, KEY_A, KEY_D, KEY_SHIFT]
## It looks at the screen this long before each shot and each press in the shop.
const THINKING_FRAMES := 90
const DRIVING_FRAMES := 55
const DRAG_START := Vector2(400, 250)

var by_touch := false
var mind := Mind.new("skilled", Arcade.new_seed())

var _number := RegEx.create_from_string("\\d+")
var _frames := 0
var _sight := {}
var _shot := {}
var _finger := DRAG_START

@onready var game = get_parent()
@onready var hud = game.get_node("%ArtilleryHud")


func _physics_process(_delta):
	var is_shopping = game.get_node("Shop").visible
	if not is_shopping and not game.get_node("Controls").is_players_turn():
		_frames = 0
		return
	_frames += 1
	if is_shopping:
		_shop()
	elif _frames == THINKING_FRAMES:
		_sight = _look()
		_shot = {}
		_finger = DRAG_START
	elif _frames > THINKING_FRAMES:
		_take_turn()


func _text(label):
	return hud.get_node("%" + label).text


func _number_in(words):
	return _number.search(words).get_string().to_float()


func _facing():
	return -1.0 if _text("Shell").begins_with("Blue") else 1.0


func _look():
	var blows = -1.0 if hud.get_node("%Chevrons").flip_h else 1.0
	var sight = {
		range = _number_in(_text("Range")),
		tailwind = _number_in(_text("Wind")) * blows * _facing(),
		power = _number_in(_text("PowerGauge/%Power")),
		angle = _number_in(_text("PowerGauge/%Angle")),
		is_burning = "fire" in _text("Report"),
	}
	var report = _text("Report")
	if "then" in report:
		var metres = _number_in(report) if " m " in report else 0.0
		sight.miss = -metres if "short" in report else metres
		sight.is_blocked = "hill" in report
	return sight


func _take_turn():
	var way = mind.drive(_sight) * _facing()
	if way and _frames < THINKING_FRAMES + DRIVING_FRAMES:
		_drive(way)
	elif _shot.is_empty():
		_drive(0)
		_shot = mind.aim(_look())
		var has_special = " x" in _text("Shell")
		if mind.wants_special(_sight) and not has_special:
			_press("NextShell", KEY_S)
	elif not _steer():
		_press("Fire", KEY_SPACE)


func _drive(way):
	if by_touch:
		var button = game.find_child("DriveRight" if way > 0 else "DriveLeft")
		Hands.finger(0, button if way else null)
	else:
		_hold([KEY_D if way > 0 else KEY_A] if way else [])


## Returns whether the numbers on the screen still differ from its shot's.
func _steer():
	var now = _look()
	var raise = roundf(_shot.angle) - now.angle
	var more = roundf(_shot.power) - now.power
	if by_touch:
		_drag(now, raise, more)
	elif raise:
		var turn = KEY_LEFT if raise * _facing() > 0 else KEY_RIGHT
		_hold([turn, KEY_SHIFT] if absf(raise) < 8 else [turn])
	else:
		_hold([KEY_UP if more > 0 else KEY_DOWN] if more else [])
	return raise or more


## Along the arrow for power, and across it for the angle.
func _drag(now, raise, more):
	var along = Vector2.from_angle(deg_to_rad(-now.angle))
	var step = along * clampf(more, -2, 2) + along.orthogonal() * clampf(raise, -2, 2)
	_finger += step * Vector2(_facing(), 1.0)
	Hands.finger(0, _finger if raise or more else null)


func _hold(keys):
	for code in KEYS:
		Hands.key(code, code in keys)


func _press(button, code):
	if by_touch:
		Hands.poke(game.find_child(button), 1)
	else:
		Hands.type(code)


func _shop():
	if _frames < THINKING_FRAMES:
		return
	_frames = 0
	var shop = game.get_node("Shop")
	var cards = {}
	for card in shop.get_node("%Cards").get_children():
		if card.get_node("%Words").modulate == Color.WHITE:
			cards[card.get_node("%Name").text] = card.get_node("Buy")
	var button = cards.get(mind.choose_buy(cards.keys()), shop.get_node("%Go"))
	if by_touch:
		Hands.poke(button, 1)
	else:
		button.grab_focus()
		Hands.type(KEY_ENTER)
