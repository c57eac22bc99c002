extends Node2D
## Tells who felled whom, and saves and loads the fight.

const ArenaFighter := preload("fighter.gd")
const ArenaHero := preload("hero.gd")
const ArenaLobby := preload("lobby.gd")
const SAVE_PATH := "user://arcade_kit_arena.json"
const NEWS_LINES := 3

var _news: Array[String] = []

@onready var _save: ArcadeSave = $ArcadeSave
@onready var _lobby: ArenaLobby = %Lobby


func _unhandled_input(event: InputEvent) -> void:
	if _lobby.is_online():
		return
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
	for fighter: ArenaFighter in _fighters():
		fighter.position = places.get(fighter.name, fighter.position)
	reset_physics_interpolation()
	return _save.restore($Fighters, _save.data.fighters)


func _fighters() -> Array[Node]:
	return $Fighters.get_children().filter(
		func(node: Node) -> bool: return node is ArenaFighter and node.is_node_ready()
	)


func _on_fighter_entered(node: Node) -> void:
	if node is ArenaFighter:
		var stats: CombatStats = node.get_node("Stats")
		stats.killed.connect(_on_killed.bind(node))
		stats.health_changed.connect(_show_ending.unbind(3))


func _on_killed(source: Variant, victim: ArenaFighter) -> void:
	var killer: String = source.name if source is Node else "Something"
	_tell("%s felled %s" % [killer.capitalize(), victim.name.capitalize()])


func _on_coop_changed(news: String) -> void:
	_tell(news)
	_show_ending()


func _show_ending() -> void:
	var standing := _fighters().filter(
		func(fighter: ArenaFighter) -> bool: return not fighter.stats.is_dead()
	)
	var is_hero := func(fighter: ArenaFighter) -> bool: return fighter is ArenaHero
	(%Won as Control).visible = standing.any(is_hero) and standing.all(is_hero)
	(%Lost as Control).visible = not standing.any(is_hero)


func _tell(line: String) -> void:
	_news.append(line)
	_news = _news.slice(-NEWS_LINES)
	(%News as Label).text = "\n".join(_news)
