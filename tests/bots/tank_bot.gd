extends Node
## Plays Artillery by keys or by touch. It knows only what the HUD and the shop show.

const Mind := preload("tank_mind.gd")
const KEYS := [KEY_LEFT, KEY_RIGHT, KEY_UP, KEY_DOWN, KEY_A, KEY_D, KEY_SHIFT]
## It looks at the screen this long before each shot and each press in the shop.
const THINKING_FRAMES := 90
## It watches this long before it taps to hurry.
const WATCHING_FRAMES := 24
const FRAMES_PER_METRE := 5
const DRAG_START := Vector2(400, 250)

var by_touch := false
var hurries := true
var mind := Mind.new("skilled", Arcade.new_seed())
## Frames that are drawn, and so the player's real time. Idle is all but aiming and the shop.
var frames_played := 0
var frames_idle := 0

var _frames := 0
var _watched := 0
var _metres := 0.0
var _shot := {}
var _finger := DRAG_START

@onready var game = get_parent()
@onready var duel = game.get_node("ArtilleryMatch")
@onready var controls = game.get_node("Controls")
@onready var shop = game.get_node("Shop")


func _process(_delta):
	frames_played += 1
	if shop.visible or controls.is_players_turn():
		_watched = 0
		return
	frames_idle += 1
	_watched += 1
	if hurries and _watched % WATCHING_FRAMES == 0 and game.get_node("%Hurry").visible:
		_press("Fire", KEY_SPACE)


func _physics_process(_delta):
	if not shop.visible and not controls.is_players_turn():
		_frames = 0
		return
	_frames += 1
	if shop.visible:
		_shop()
	elif _frames == THINKING_FRAMES:
		_metres = mind.drive(_look()) if duel.fuel > 0.0 else 0.0
		_shot = {}
		_finger = DRAG_START
	elif _frames > THINKING_FRAMES:
		_take_turn()


func _tank():
	return controls.tanks[duel.turn]


func _facing():
	return _tank().facing()


func _look():
	return Mind.look(duel, _tank().aim.get_display_angle(), _tank().meter.get_display_power())


func _take_turn():
	if _frames <= THINKING_FRAMES + absf(_metres) * FRAMES_PER_METRE:
		_drive(signf(_metres) * _facing())
	elif _shot.is_empty():
		_drive(0)
		_shot = mind.aim(_look())
	elif _tank().shell != _shot.shell:
		if _frames % 4 == 0:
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
	var offers = Mind.look_at_shop(shop.ladder)
	var choice = offers.get(mind.choose_buy(offers.keys()))
	var button = shop.get_node("%Go")
	for card in shop.get_node("%Cards").get_children():
		if card.shell == choice:
			button = card.get_node("Buy")
	if by_touch:
		Hands.poke(button, 1)
	else:
		button.grab_focus()
		Hands.type(KEY_ENTER)
