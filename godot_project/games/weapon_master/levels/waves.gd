extends Node2D
## A locked fight. Each child is a wave, whose monsters arrive once those before them are slain.

signal wave_began(number: int, count: int)
signal won

## Before the first wave, and between waves.
@export_range(0, 5, 0.1, "suffix:s") var lull := 1.0

@export_storage var _has_promoted := false
@export_storage var _elites: Array[Monster] = []

var _waves: Array[Node] = []
## The wave being fought; null in a lull.
var _current: Node2D


func _ready() -> void:
	_waves = get_children().filter(func(child: Node) -> bool: return child is Node2D)
	for wave: Node2D in _waves:
		wave.hide()
		wave.process_mode = Node.PROCESS_MODE_DISABLED
	for monster: Monster in _living_in(self):
		monster.stats.died.connect(_on_monster_died)


## Makes an elite of the toughest monster in each wave.
func promote() -> void:
	if not _has_promoted:
		for wave: Node in _waves.filter(_has_living):
			var monsters := _living_in(wave)
			monsters.sort_custom(_is_tougher)
			_elites.append(monsters[0])
	_has_promoted = true
	for monster: Monster in _elites:
		monster.elite = true


func is_over() -> bool:
	return _living_in(self).is_empty()


## Sends in the first wave that has anyone left.
func begin() -> void:
	await Feel.wait(self, lull)
	var index := _waves.find_custom(_has_living)
	_current = _waves[index]
	_current.show()
	_current.process_mode = Node.PROCESS_MODE_INHERIT
	for monster: Monster in _living_in(_current):
		monster.arrive()
	wave_began.emit(index + 1, _waves.size())


func _is_tougher(one: Monster, other: Monster) -> bool:
	return one.stats.max_health > other.stats.max_health


## A wave may be one monster, which is freed once it is slain.
func _has_living(wave: Variant) -> bool:
	return is_instance_valid(wave) and not _living_in(wave).is_empty()


func _living_in(parent: Node) -> Array[Monster]:
	var living: Array[Monster] = []
	for node: Node in [parent] + parent.find_children("*", "CharacterBody2D", true, false):
		if node is Monster and not (node as Monster).stats.is_dead():
			living.append(node)
	return living


func _on_monster_died() -> void:
	if _current == null or _has_living(_current):
		return
	_current = null
	if is_over():
		won.emit()
	else:
		begin()
