class_name ArcadeHowToPlay
extends Control
## The pause menu's page with the game's goal, what the player holds, and every lesson.

signal closed

@export var held_row_scene: PackedScene
@export var lesson_row_scene: PackedScene


func _ready() -> void:
	MenuFocus.confine([%Back])


## Each [Prompt] child of [param lessons], which may be null, is listed.
func open(goal: String, lessons: Node) -> void:
	for row: Node in %Held.get_children() + %Lessons.get_children():
		row.free()
	(%Goal as Label).text = goal
	(%Goal as Label).visible = not goal.is_empty()
	(%HeldTitle as Control).hide()
	for lesson: Node in lessons.get_children() if lessons else []:
		if lesson is Prompt and (lesson as Prompt).text:
			var row: Control = lesson_row_scene.instantiate()
			%Lessons.add_child(row, true)
			(row.get_node(^"%Text") as Prompt).repeat(lesson)
	(%LessonsTitle as Control).visible = %Lessons.get_child_count() > 0
	show()


## Adds a line for something that the player holds. Call it from the pause menu's signal
## [code]how_to_play_opened[/code]. The texts are already translated, and the icon may be null.
func add_held(icon: Texture2D, title: String, effect: String) -> void:
	var row: Control = held_row_scene.instantiate()
	%Held.add_child(row, true)
	(row.get_node(^"%Icon") as TextureRect).texture = icon
	(row.get_node(^"%Title") as Label).text = title
	(row.get_node(^"%Effect") as Label).text = effect
	(%HeldTitle as Control).show()


func _close() -> void:
	hide()
	closed.emit()
