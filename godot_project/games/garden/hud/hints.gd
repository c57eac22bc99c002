extends PanelContainer
## Teaches the Garden in play: each Prompt under Lessons once ever, in their order, as it applies.
## Between lessons it says what a newly chosen seed does.

## These stay until the player has done them, or the day is over.
const EXERCISES: Array[String] = ["Harvest", "Plant", "Guard"]
const SOWINGS_TO_LEARN := 3
const SECONDS_BETWEEN_LOOKS := 0.5

@export var planter: Planter
@export_range(1, 30, 0.5, "suffix:s") var lesson_seconds := 6.0

var _lesson := ""
var _left := 0.0
## How often the player has done each exercise.
var _done: Dictionary[String, int] = {"Harvest": 0, "Plant": 0, "Guard": 0}


func _ready() -> void:
	hide()
	set_process(planter != null)
	if planter:
		planter.worked.connect(_on_worked)
		planter.selection_changed.connect(_describe_seed)


func _process(delta: float) -> void:
	_left -= delta
	if _left > 0.0:
		return
	_left = SECONDS_BETWEEN_LOOKS
	_lesson = _next_lesson()
	visible = not _lesson.is_empty()
	if visible:
		(%Hint as Prompt).repeat(%Lessons.get_node(_lesson))
	if visible and _lesson not in EXERCISES:
		_left = lesson_seconds
		_learn(_lesson)


func _next_lesson() -> String:
	for prompt: Node in %Lessons.get_children():
		if not Settings.file.get_value(_key(prompt.name), false) and _applies(prompt.name):
			return prompt.name
	return ""


func _applies(lesson: String) -> bool:
	var season := planter.season
	var stats := planter.gardener.stats
	var plants := get_tree().get_nodes_in_group(&"plants")
	var is_first_day := season.phase == "day" and season.day == 1
	var applies := is_first_day
	match lesson:
		"Poison":
			applies = stats.health < stats.max_health * 0.8
		"Clear":
			applies = plants.any(func(plant: GardenPlant) -> bool: return plant.growth.is_spent())
		"Shoo":
			applies = get_tree().get_node_count_in_group(&"animals") > 0
		"Tired":
			applies = stats.stamina < season.shoo_stamina
		"Answer", "Replace", "Pedlar":
			applies = season.phase == "day" and not is_first_day
	return applies


func _describe_seed() -> void:
	if _lesson.is_empty():
		var hint: Prompt = %Hint
		hint.repeat(null)
		hint.text = tr(planter.species[planter.selected].description)
		_left = lesson_seconds
		visible = not hint.text.is_empty()


func _on_worked(task: Planter.Task) -> void:
	if task == Planter.Task.CLEAR:
		return
	var sown := "Guard" if planter.has_guard_selected() else "Plant"
	var exercise := "Harvest" if task == Planter.Task.HARVEST else sown
	_done[exercise] += 1
	if _done[exercise] == (SOWINGS_TO_LEARN if exercise == "Plant" else 1):
		_learn(exercise)


func _learn(lesson: String) -> void:
	Settings.change(_key(lesson), true)


func _key(lesson: String) -> String:
	return "garden.taught." + lesson.to_snake_case()
