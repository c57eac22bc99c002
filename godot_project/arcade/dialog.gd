extends CanvasLayer
## A question over everything else.

signal answered(index: int)

var earlier_focus: Control
var _buttons: Array[Button] = []


func _ready() -> void:
	earlier_focus = get_viewport().gui_get_focus_owner()


func _input(event: InputEvent) -> void:
	if event.is_action_pressed(&"ui_cancel"):
		get_viewport().set_input_as_handled()
		_answer(_buttons.size() - 1)


func present(message: String, answers: Array[String]) -> void:
	(%Message as Label).text = message
	for button: Button in %Answers.get_children():
		button.visible = button.get_index() < answers.size()
		if button.visible:
			button.text = answers[button.get_index()]
			button.pressed.connect(_answer.bind(button.get_index()))
			_buttons.append(button)
	MenuFocus.confine(_buttons)
	_buttons[0].grab_focus()
	Arcade.back_requested.connect(_answer.bind(answers.size() - 1), CONNECT_DEFERRED)


func _answer(index: int) -> void:
	if is_queued_for_deletion():
		return
	queue_free()
	name = &"Answered"
	if is_instance_valid(earlier_focus) and earlier_focus.is_visible_in_tree():
		earlier_focus.grab_focus()
	answered.emit(index)
