extends Node
## Aims by the wind and the distance, with the keyboard or with touch.

const ANGLE := -60.0
const KEYS := {
	Left = KEY_LEFT,
	Right = KEY_RIGHT,
	Up = KEY_UP,
	Down = KEY_DOWN,
	Fire = KEY_SPACE,
	NextShell = KEY_TAB
}

var by_touch := false
var _shell_picked := false

@onready var game = get_parent()
@onready var duel = game.get_node("ArtilleryMatch")


func _physics_process(_delta):
	var control = choose() if game.is_players_turn() else ""
	if by_touch:
		var button = game.get_node("Hud").find_child(control) if control else null
		Hands.finger(0, null if control in ["Fire", "NextShell"] else button)
		if control in ["Fire", "NextShell"]:
			Hands.poke(button, 1)
	else:
		for each in KEYS:
			Hands.key(KEYS[each], each == control)


func choose():
	var tank = game.get_node("%LeftTank" if duel.turn == 0 else "%RightTank")
	if absf(tank.aim.angle - ANGLE) > 4.0:
		return "Left" if (tank.aim.angle > ANGLE) != tank.faces_left else "Right"
	var short = power_for(tank) - tank.meter.power
	if absf(short) > 0.5:
		return "Up" if short > 0 else "Down"
	_shell_picked = not _shell_picked
	return "NextShell" if _shell_picked else "Fire"


func power_for(tank):
	var way = duel.get_tank_position(1 - duel.turn) - duel.get_tank_position(duel.turn)
	var heading = Vector2.from_angle(deg_to_rad(tank.aim.angle))
	way = Vector2(absf(way.x), way.y) - heading * 64.0
	var pull = Vector2(duel.wind * tank.facing(), duel.gravity)
	var seconds = sqrt(2.0 * heading.cross(way) / heading.cross(pull))
	var speed = (way.x - pull.x * seconds * seconds / 2.0) / (heading.x * seconds)
	return clampf(speed / duel.speed_per_power - duel.base_power, 1.0, 99.0)
