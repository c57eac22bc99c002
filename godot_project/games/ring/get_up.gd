extends PanelContainer
## While the player is down: his presses, against the pace that gives the most stamina.
## Holding the key presses for him, at that pace.

## The share of the presses by which he may be off the pace.
const LEEWAY := 0.2

@export var boxing: BoxingMatch
## A shorter press is one tap.
@export_range(0, 2, 0.05, "suffix:s") var hold_seconds := 0.35
## The least time between the presses of a held key, while it catches up.
@export_range(0, 1, 0.01, "suffix:s") var repeat_seconds := 0.15

var _until_repeat := 0.0

@onready var _presses: ProgressBar = %Presses


func _ready() -> void:
	hide()
	set_process(boxing != null)
	set_physics_process(boxing != null)


func _process(_delta: float) -> void:
	visible = _is_down()
	if not visible:
		return
	_presses.ratio = boxing.get_up_progress
	(%Pace as Control).position.x = roundf(_presses.size.x * boxing.get_up_pace)
	_show_word()


func _physics_process(delta: float) -> void:
	if not (_is_down() and boxing.auto_advance and Input.is_action_pressed(&"ring_left_punch")):
		_until_repeat = hold_seconds
		return
	_until_repeat -= delta
	if _until_repeat <= 0.0 and boxing.get_up_progress < boxing.get_up_pace:
		_until_repeat = repeat_seconds
		boxing.press("left_punch")
		boxing.release("left_punch")


func _notification(what: int) -> void:
	if what == NOTIFICATION_TRANSLATION_CHANGED and is_node_ready() and visible:
		_show_word()


func _show_word() -> void:
	var lead := boxing.get_up_progress - boxing.get_up_pace
	var word: Label = %Word
	if lead > LEEWAY:
		word.text = tr("Slower")
	elif lead < -LEEWAY or boxing.get_up_pace == 1.0:
		word.text = tr("Faster!")
	else:
		word.text = tr("Steady")


func _is_down() -> bool:
	return boxing.phase == "count" and boxing.player_pose == "down" and not boxing.is_replaying()
