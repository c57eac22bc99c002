class_name ArcadeHints
extends Control
## A game's hint box, which shows one lesson at a time until it is done or dismissed.
##
## Put [code]hints.tscn[/code] in the HUD, set [member game_id], and add a [Prompt] child for each
## lesson, named after it. Then call [method teach], [method finish] and [method withdraw]. Make it
## the pause menu's Lessons too, so that they can be read again under How to play.
## [br][br]
## The box is as wide as this control, and as tall as its text. It hangs from the top edge, or
## stands on the bottom edge if the control's vertical grow direction is Top.

## The lesson was done or dismissed, and will not be taught again.
signal learnt(lesson: StringName)

const Slots := preload("../slots.gd")
const GROUP := &"arcade_hints"

## A learnt lesson is stored in the settings as [code]GAME_ID.taught.lesson_name[/code].
@export var game_id := ""
## Any control, which marks where the box goes when it would cover something in its own place.
@export var second_place: Control
## Node2Ds and Controls that no hint should cover, such as the player.
@export var keep_clear: Array[CanvasItem] = []
## No hint shows while one of these does, such as a banner.
@export var waits_for: Array[Control] = []
## The room that is left around a Node2D's position.
@export_range(0, 200, 1, "suffix:px") var clearance := 32.0
## How long a passing line stays.
@export_range(1, 30, 0.5, "suffix:s") var line_seconds := 5.0

## The lessons that apply, each with the nodes that it is about. The first is shown.
var _waiting: Dictionary[StringName, Array] = {}
var _line := ""
var _line_about := []
var _line_left := 0.0
var _is_in_second_place := false

@onready var box: Control = %Box
@onready var _text: Prompt = %Text


## The hint box in the scene of [param node], or null. For a prop that has no path to the HUD.
static func of(node: Node) -> ArcadeHints:
	return node.get_tree().get_first_node_in_group(GROUP)


func _ready() -> void:
	Slots.drop_empty(self, [&"keep_clear", &"waits_for"])
	for child: Node in get_children():
		if child is Prompt:
			(child as Prompt).hide()
	_refresh()


func _process(delta: float) -> void:
	_place_box()
	if _line and box.visible:
		_line_left -= delta
		if _line_left <= 0.0:
			say("")


func _unhandled_input(event: InputEvent) -> void:
	if box.is_visible_in_tree() and Presses.begins(event, &"hint_dismiss"):
		accept_event()
		dismiss()


## Shows a lesson in its turn, unless it is learnt. It may be called again and again.
## [param about] holds the Node2Ds and Controls that it should not cover, which may be freed.
func teach(lesson: StringName, about := []) -> void:
	if get_node_or_null(NodePath(lesson)) is not Prompt:
		push_error('%s has no Prompt named "%s".' % [name, lesson])
	elif not is_learnt(lesson):
		var is_first := _waiting.is_empty()
		_waiting[lesson] = about
		if is_first:
			_refresh()


## The player has done it, whether or not its hint was showing.
func finish(lesson: StringName) -> void:
	withdraw(lesson)
	if not is_learnt(lesson):
		Settings.remember(_key(lesson))
		learnt.emit(lesson)


## Its moment has passed. It is not learnt, so it can be taught another time.
func withdraw(lesson: StringName) -> void:
	var was_shown := lesson == current_lesson()
	_waiting.erase(lesson)
	if was_shown:
		_refresh()


## Shows a passing line, already translated, and then the lesson again. An empty one ends it.
func say(line: String, about := []) -> void:
	_line = line
	_line_about = about
	_line_left = line_seconds
	_refresh()


## Ends the passing line, or else counts the lesson that is shown as learnt.
func dismiss() -> void:
	if _line:
		say("")
	elif _waiting:
		finish(current_lesson())


func is_learnt(lesson: StringName) -> bool:
	return Settings.file.get_value(_key(lesson), false)


## The lesson whose turn it is, or nothing.
func current_lesson() -> StringName:
	return _waiting.keys()[0] if _waiting else &""


func _refresh() -> void:
	if not is_node_ready():
		return
	if _line:
		_text.say(_line)
	else:
		_text.repeat(get_node(NodePath(current_lesson())) if _waiting else null)
	_is_in_second_place = false
	set_process(not _line.is_empty() or not _waiting.is_empty())
	_place_box()


## It moves only to a better place, so that it does not jump to and fro as it is read.
func _place_box() -> void:
	box.visible = not _text.text.is_empty() and not waits_for.any(_is_showing)
	if not box.visible:
		return
	var here := second_place if _is_in_second_place else self
	var there := self if _is_in_second_place else second_place
	if there and _count_covered(there) < _count_covered(here):
		_is_in_second_place = not _is_in_second_place
		here = there
	var area := _area_at(here)
	box.size = area.size
	box.position = get_global_transform_with_canvas().affine_inverse() * area.position


## On the screen.
func _area_at(place: Control) -> Rect2:
	var area := _area_of(place)
	var height := box.get_combined_minimum_size().y
	if place.grow_vertical == GROW_DIRECTION_BEGIN:
		area.position.y = area.end.y - height
	area.size.y = height
	return area


func _count_covered(place: Control) -> int:
	var area := _area_at(place)
	var about: Array = _line_about if _line else _waiting.get(current_lesson(), [])
	var count := 0
	for item: Variant in about + Array(keep_clear):
		if _is_showing(item) and area.intersects(_area_of(item)):
			count += 1
	return count


func _area_of(item: CanvasItem) -> Rect2:
	var to_screen := item.get_global_transform_with_canvas()
	if item is Control:
		return to_screen * Rect2(Vector2.ZERO, (item as Control).size)
	return Rect2(to_screen.origin, Vector2.ZERO).grow(clearance)


func _is_showing(item: Variant) -> bool:
	return is_instance_valid(item) and (item as CanvasItem).is_visible_in_tree()


func _key(lesson: StringName) -> String:
	return "%s.taught.%s" % [game_id, lesson.to_snake_case()]
