@tool
class_name Level
extends Node2D
## One room. Paint its Ground, and drag in monsters, traps, treasure and two doors.
##
## Monsters under a node with the script [code]waves.gd[/code], or a boss, keep the doors shut
## until they are slain.

signal monster_slain(monster: Monster)
signal boss_met(boss: CombatBoss)
signal wave_began(number: int, count: int)
signal fight_won
signal treasure_found(treasure: Treasure)
## The hero has left, by [member chosen_door].
signal cleared

const Door := preload("../props/door.gd")
const Strays := preload("strays.gd")
const Trap := preload("../traps/trap.gd")
const Treasure := preload("../props/treasure.gd")
const Waves := preload("waves.gd")

@export var title: String
@export var music: AudioStream
## What runs this level when it is started alone.
@export_file("*.tscn") var game_scene := "uid://u3smbcp8shbg"

## Those that the hero has reached, the latest last.
@export_storage var _checkpoints: Array[Waypoint] = []

var chosen_door := 0
var _doors: Array[Door] = []
var _boss: CombatBoss
var _waves: Waves


func _ready() -> void:
	if Engine.is_editor_hint():
		return
	if get_tree().current_scene == self:
		Arcade.go(game_scene, {"level": scene_file_path})
	for node: Node in _parts():
		_watch(node)
	if _waves:
		_waves.wave_began.connect(wave_began.emit)
		_waves.won.connect(fight_won.emit)


func _get_configuration_warnings() -> PackedStringArray:
	var warnings := PackedStringArray()
	if get_node_or_null(^"%Ground") is not TileMapLayer:
		warnings.append("A room needs a TileMapLayer with the unique name Ground.")
	if get_node_or_null(^"%Start") is not Marker2D:
		warnings.append("A room needs a Marker2D with the unique name Start.")
	if not _parts().any(func(node: Node) -> bool: return node is Door):
		warnings.append("With no way out, this room ends as soon as it is won. Drag in two doors.")
	return warnings


func start() -> Vector2:
	return (%Start as Marker2D).global_position


## Where the hero comes back to life.
func checkpoint() -> Vector2:
	return _checkpoints[-1].global_position if _checkpoints else start()


func bounds() -> Rect2:
	var ground: TileMapLayer = %Ground
	var cells := ground.get_used_rect()
	return Rect2(cells.position * ground.tile_set.tile_size, cells.size * ground.tile_set.tile_size)


## Fits the room to its place in the run.
func join(run: CombatRun) -> void:
	if _waves and run.room_kind == "elite":
		_waves.promote()
	for node: Node in _parts():
		if node is Monster:
			(node as Monster).join(run)
		elif node is Trap:
			(node as Trap).hitbox.multiplier = run.get_monster_damage_factor(false)
	var kinds := run.get_doors()
	if kinds.is_empty() and _boss == null:
		kinds.append("exit")
	for door: Door in _doors.slice(kinds.size()):
		door.free()
	_doors.resize(mini(_doors.size(), kinds.size()))
	for index: int in _doors.size():
		_doors[index].lead_to(kinds[index])


func is_locked() -> bool:
	var has_boss := is_instance_valid(_boss) and not _boss.stats.is_dead()
	return has_boss or (_waves != null and not _waves.is_over())


func begin() -> void:
	add_child(Strays.new(self))
	if not is_locked():
		unlock()
	elif _waves and not _waves.is_over():
		_waves.begin()


## A room with no way out is cleared at once.
func unlock() -> void:
	for door: Door in _doors:
		door.open()
	if _doors.is_empty():
		cleared.emit()


func stand_down() -> void:
	for node: Node in _parts():
		if node is Monster:
			(node as Monster).stand_down()


## For a run that was saved while the hero lay dead.
func heal_boss() -> void:
	if is_instance_valid(_boss):
		_boss.stats.health = _boss.stats.max_health


## After a save has brought it back, and after [method join]. The slain go, and the living stand
## where they began.
func resume() -> void:
	for waypoint: Waypoint in _checkpoints.duplicate():
		waypoint.light()
	var parts := _parts()
	parts.reverse()
	for node: Node in parts:
		var stats := node.get_node_or_null(^"CombatStats") as CombatStats
		if stats and stats.is_dead():
			node.free()
		elif node is Monster:
			(node as Monster).return_to_post()


func _parts() -> Array[Node]:
	return find_children("*", "Node2D", true, true)


func _watch(node: Node) -> void:
	if node is Monster:
		_watch_monster(node)
	elif node is Waves:
		_waves = node
	elif node is Waypoint:
		(node as Waypoint).reached.connect(_on_waypoint_reached.bind(node))
	elif node is Treasure:
		(node as Treasure).found.connect(treasure_found.emit.bind(node))
	elif node is Door:
		(node as Door).entered.connect(_on_door_entered.bind(_doors.size()))
		_doors.append(node)


func _watch_monster(monster: Monster) -> void:
	monster.stats.died.connect(monster_slain.emit.bind(monster))
	if monster is CombatBoss:
		_boss = monster
		monster.woke.connect(boss_met.emit.bind(monster))
		monster.stats.died.connect(fight_won.emit)


func _on_waypoint_reached(waypoint: Waypoint) -> void:
	if waypoint not in _checkpoints:
		_checkpoints.append(waypoint)


func _on_door_entered(door: int) -> void:
	chosen_door = door
	cleared.emit()
