extends Node2D

const KEYS := {
	KEY_LEFT: "dodge_left",
	KEY_RIGHT: "dodge_right",
	KEY_DOWN: "block",
	KEY_UP: "aim_high",
	KEY_A: "left_punch",
	KEY_D: "right_punch",
	KEY_W: "uppercut",
	KEY_SPACE: "coach",
}

@onready var boxing: BoxingMatch = $BoxingMatch


func _ready() -> void:
	boxing.start()


func _process(_delta: float) -> void:
	var lines := [
		"Round %d, %s, %s" % [boxing.round_number, boxing.get_clock_text(), boxing.phase],
		"Opponent: %s, stamina %d" % [boxing.opponent_pose, boxing.opponent_stamina],
		"You: %s, stamina %d" % [boxing.player_pose, boxing.player_stamina],
	]
	($Label as Label).text = "\n".join(lines)


func _unhandled_key_input(event: InputEvent) -> void:
	var key: Key = (event as InputEventKey).physical_keycode
	if key == KEY_ENTER:
		boxing.next_round()
	elif key in KEYS and event.is_released():
		boxing.release(KEYS[key])
	elif key in KEYS and not event.is_echo():
		boxing.press(KEYS[key])
