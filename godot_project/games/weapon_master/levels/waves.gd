extends Node2D
## A locked fight. Each child is a wave, whose monsters arrive once those before them are slain.

signal wave_began(number: int, count: int)
signal won

## Before the first wave, and between waves.
@export_range(0, 5, 0.1, "suffix:s") var lull := 1.0

var _current := -1


func _ready() -> void:
	for wave: Node2D in get_children():
		wave.hide()
		wave.process_mode = Node.PROCESS_MODE_DISABLED
	for monster: Monster in _living_in(self):
		monster.stats.died.connect(_on_monster_died)


## Makes an elite of the toughest monster in each wave.
func promote() -> void:
	for wave: Node in get_children():
		var monsters := _living_in(wave)
		monsters.sort_custom(_is_tougher)
		if monsters:
			monsters[0].elite = true


func is_over() -> bool:
	return _living_in(self).is_empty()


func begin() -> void:
	await Feel.wait(self, lull)
	while _living_in(get_child(_current + 1)).is_empty():
		_current += 1
	_current += 1
	var wave: Node2D = get_child(_current)
	wave.show()
	wave.process_mode = Node.PROCESS_MODE_INHERIT
	for monster: Monster in _living_in(wave):
		monster.arrive()
	wave_began.emit(_current + 1, get_child_count())


func _is_tougher(one: Monster, other: Monster) -> bool:
	return one.stats.max_health > other.stats.max_health


func _living_in(parent: Node) -> Array[Monster]:
	var living: Array[Monster] = []
	for node: Node in [parent] + parent.find_children("*", "CharacterBody2D", true, false):
		if node is Monster and not (node as Monster).stats.is_dead():
			living.append(node)
	return living


func _on_monster_died() -> void:
	# One blow may slay several, and each is dead before any is heard of.
	var wave: Node2D = get_child(_current)
	if wave.has_meta(&"beaten") or not _living_in(wave).is_empty():
		return
	wave.set_meta(&"beaten", true)
	if is_over():
		won.emit()
	else:
		begin()
