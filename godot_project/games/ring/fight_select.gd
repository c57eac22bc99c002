extends Control
## Every fight, with its best time. Those beyond the next one are locked.

signal chosen(index: int)
signal left

const Medals := preload("medals.gd")
const Slots := preload("res://arcade/slots.gd")
const SlowedTimes := preload("slowed_times.gd")

@export var medal_pictures: Array[Texture2D] = []
@export var locked_color := Color(0.1, 0.08, 0.15)


func _ready() -> void:
	Slots.report_empty(self, [&"medal_pictures"])


func present(career: BoxingCareer, opponents: Array[BoxerProfile], focused: int) -> void:
	for old: Node in %Fights.get_children():
		%Fights.remove_child(old)
		old.queue_free()
	for index: int in opponents.size():
		var button := _add_button(opponents[index], career, index > career.opponent)
		button.pressed.connect(chosen.emit.bind(index))
		if index == clampi(focused, 0, opponents.size() - 1):
			Arcade.focus(button)


func _add_button(boxer: BoxerProfile, career: BoxingCareer, is_locked: bool) -> Button:
	var button: Button = %Pattern.duplicate()
	%Fights.add_child(button, true)
	button.show()
	button.disabled = is_locked
	var portrait: TextureRect = button.get_node(^"Portrait")
	portrait.texture = boxer.portrait
	portrait.modulate = locked_color if is_locked else Color.WHITE
	var best := career.get_best_seconds(boxer.boxer_name)
	var medal := Medals.earned(boxer, best)
	(button.get_node(^"Time") as Label).text = Medals.clock(best) if medal > 0 else "-:--"
	if medal > 0:
		(button.get_node(^"Medal") as TextureRect).texture = medal_pictures[medal - 1]
	var caption := tr("Not yet met") if is_locked else tr(boxer.boxer_name)
	if SlowedTimes.is_marked(career, boxer):
		(button.get_node(^"Time") as Label).text += "*"
		caption = tr("%s (* slowed)") % caption
	var show_caption := (%Caption as Label).set_text.bind(caption)
	button.focus_entered.connect(show_caption)
	button.mouse_entered.connect(show_caption)
	return button
