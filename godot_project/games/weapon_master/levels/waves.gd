extends Node2D
## A locked fight. Each child is a wave, whose monsters arrive once those before them are slain.

signal wave_began(number: int, count: int)
signal won

## Before the first wave, and between waves.
@export_range(0, 5, 0.1, "suffix:s") var lull := 1.0

@export_storage var _has_promoted := false
@export_storage var _elites: Array[Monster] = []

var _waves: Array[Node] = []
## Those of the wave being fought; none in a lull.
var _fighting: Array[Monster] = []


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
	var wave: Node2D = _waves[index]
	wave.show()
	wave.process_mode = Node.PROCESS_MODE_INHERIT
	_fighting = _living_in(wave)
	for monster: Monster in _fighting:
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
		if _is_living(node):
			living.append(node)
	return living


## It may have been freed.
func _is_living(node: Variant) -> bool:
	return is_instance_valid(node) and node is Monster and not (node as Monster).stats.is_dead()


func _on_monster_died() -> void:
	if _fighting.is_empty() or _fighting.any(_is_living):
		return
	_fighting = []
	if is_over():
		won.emit()
	else:
		begin()
