extends PanelContainer
## Teaches the Garden in play. Each lesson is a Prompt under Lessons, shown once as it applies.

@export var planter: Planter
@export_range(1, 30, 0.5, "suffix:s") var lesson_seconds := 6.0

var _taught: Array[String] = []
var _lesson := ""
var _left := 0.0


func _ready() -> void:
	if planter:
		planter.worked.connect(_on_worked)
		planter.goal.planting_refused.connect(_on_refused)
		_teach("Walk", INF)


func _process(delta: float) -> void:
	_left -= delta
	if planter == null:
		return
	if _lesson == "Walk" and planter.task == Planter.Task.PLANT:
		_teach("Plant", INF)
	elif _left <= 0.0:
		hide()
		_teach(_next_lesson(), lesson_seconds)


func _next_lesson() -> String:
	var plants := get_tree().get_nodes_in_group(&"plants")
	var crops := plants.filter(func(plant: GardenPlant) -> bool: return plant.growth.is_ripe())
	var due: Dictionary[String, bool] = {
		"Poison": planter.gardener.stats.health < planter.gardener.stats.max_health,
		"Goal": true,
		"Harvest": not crops.is_empty(),
		"Clear": plants.any(func(plant: GardenPlant) -> bool: return plant.growth.is_spent()),
		"Shoo": get_tree().get_node_count_in_group(&"animals") > 1,
		"Guard": planter.goal.harvested > 0,
	}
	for lesson: String in due:
		if due[lesson] and lesson not in _taught:
			return lesson
	_left = 0.5
	return ""


func _teach(lesson: String, seconds: float) -> void:
	if lesson:
		_lesson = lesson
		_left = seconds
		_taught.append(lesson)
		(%Hint as Prompt).repeat(%Lessons.get_node(lesson))
		show()


func _on_worked(_task: Planter.Task) -> void:
	if _left == INF:
		_left = 1.5


func _on_refused(lacking: String) -> void:
	_teach("No" + lacking.capitalize(), lesson_seconds / 2.0)
