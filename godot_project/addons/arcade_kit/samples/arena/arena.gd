extends Node2D
## Tells who felled whom, and saves and loads the fight.

const Fighter := preload("fighter.gd")
const SAVE_PATH := "user://arcade_kit_arena.json"
const NEWS_LINES := 3

var _news: Array[String] = []

@onready var _save: ArcadeSave = $ArcadeSave
@onready var _fighters := $Fighters.find_children("*", "CharacterBody2D", false)
@onready var _hero: Fighter = $Fighters/Hero


func _ready() -> void:
	for fighter: Fighter in _fighters:
		fighter.stats.killed.connect(_on_killed.bind(fighter))
		fighter.stats.health_changed.connect(_show_ending.unbind(3))


func _unhandled_input(event: InputEvent) -> void:
	if event.is_action_pressed(&"sample_save"):
		_tell("Saved" if save_fight() else _save.last_error)
	elif event.is_action_pressed(&"sample_load"):
		_tell("Loaded" if load_fight() else _save.last_error)


func save_fight() -> bool:
	_save.data = {}
	return _save.save_scene(self, SAVE_PATH)


func load_fight() -> bool:
	_news.clear()
	return _save.load_scene(self, SAVE_PATH) or _load_old_fight()


## A save of 0.2.0 has no scene.
func _load_old_fight() -> bool:
	if not _save.load_from(SAVE_PATH) or not _save.data.has("fighters"):
		return false
	var places: Dictionary = _save.data.get("places", {})
	for fighter: Fighter in _fighters:
		fighter.position = places.get(fighter.name, fighter.position)
	reset_physics_interpolation()
	return _save.restore($Fighters, _save.data.fighters)


func _on_killed(source: Variant, victim: Fighter) -> void:
	var killer: String = source.name if source is Node else "Something"
	_tell("%s felled %s" % [killer.capitalize(), victim.name.capitalize()])


func _show_ending() -> void:
	var standing := _fighters.filter(
		func(fighter: Fighter) -> bool: return not fighter.stats.is_dead()
	)
	(%Won as Control).visible = standing == [_hero]
	(%Lost as Control).visible = _hero not in standing


func _tell(line: String) -> void:
	_news.append(line)
	_news = _news.slice(-NEWS_LINES)
	(%News as Label).text = "\n".join(_news)
