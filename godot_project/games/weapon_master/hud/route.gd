extends VBoxContainer
## Says how far the run has come, and how far the boss is. Its marks are copies of the first.

@export var run: CombatRun
@export var passed_mark: Texture2D
@export var here_mark: Texture2D
@export var ahead_mark: Texture2D
@export var boss_mark: Texture2D

@onready var _marks: Control = %RouteMarks


func _notification(what: int) -> void:
	if what == NOTIFICATION_TRANSLATION_CHANGED and is_node_ready() and run and run.regions:
		refresh.call_deferred()


func refresh() -> void:
	var plan := run.regions[run.region_index].plan
	var place := [run.region_index + 1, run.regions.size(), run.step + 1, plan.size()]
	(%RouteText as Label).text = tr("Region %d of %d, room %d of %d") % place
	for missing: int in plan.size() - _marks.get_child_count():
		_marks.add_child(_marks.get_child(0).duplicate(), true)
	for mark: TextureRect in _marks.get_children():
		mark.visible = mark.get_index() < plan.size()
		if mark.visible:
			mark.texture = _mark_of(mark.get_index(), plan)


func _mark_of(step: int, plan: PackedStringArray) -> Texture2D:
	if plan[step] == "boss" and step >= run.step:
		return boss_mark
	if step == run.step:
		return here_mark
	return passed_mark if step < run.step else ahead_mark
