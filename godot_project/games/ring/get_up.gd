extends PanelContainer
## While the player is down: his presses, against the pace that gives the most stamina.

## The share of the presses by which he may be off the pace.
const LEEWAY := 0.2

@export var boxing: BoxingMatch

@onready var _presses: ProgressBar = %Presses


func _ready() -> void:
	hide()
	set_process(boxing != null)


func _process(_delta: float) -> void:
	visible = boxing.phase == "count" and boxing.player_pose == "down" and not boxing.is_replaying()
	if not visible:
		return
	_presses.ratio = boxing.get_up_progress
	(%Pace as Control).position.x = roundf(_presses.size.x * boxing.get_up_pace)
	var lead := boxing.get_up_progress - boxing.get_up_pace
	var word: Label = %Word
	if lead > LEEWAY:
		word.text = tr("Slower")
	elif lead < -LEEWAY or boxing.get_up_pace == 1.0:
		word.text = tr("Faster!")
	else:
		word.text = tr("Steady")
