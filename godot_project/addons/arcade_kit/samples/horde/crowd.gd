extends Node2D
## Spawns monsters out of sight, and walks them at their prey. One fits in a cell of a grid, so
## they spread out with no physics.

signal fell(place: Vector2)

const HordeMonster := preload("monster.gd")
const CELL := 18.0
## Each monster looks where to go in one of this many frames.
const TURNS := 4
const SIDESTEP := 1.1
## Around the prey, a little larger than the screen.
const HORIZON := Vector2(430, 255)

@export var prey: Node2D
@export var field := Rect2(0, 0, 1800, 1260)
@export_range(1, 5000) var max_monsters := 1000

var monsters: Array[HordeMonster] = []

var _takers := PackedInt32Array()
var _columns := 0
var _frame := 0


func _ready() -> void:
	_columns = ceili(field.size.x / CELL) + 1
	_takers.resize(_columns * (ceili(field.size.y / CELL) + 1))
	for grave: Node2D in find_children("*", "StaticBody2D", false):
		for corner: Vector2 in [Vector2(-8, -6), Vector2(8, -6), Vector2(-8, 6), Vector2(8, 6)]:
			_takers[_cell_at(grave.position + corner)] += 1


func _physics_process(delta: float) -> void:
	_frame += 1
	for index: int in range(_frame % TURNS, monsters.size(), TURNS):
		var monster := monsters[index]
		monster.steer(prey.position - monster.position, (_frame + index * 5) >> 4)
	for monster: HordeMonster in monsters:
		if monster.velocity:
			_move(monster, monster.velocity * delta)


## Returns null if the crowd is full.
func spawn(scene: PackedScene, ignores_limit := false) -> HordeMonster:
	if monsters.size() >= max_monsters and not ignores_limit:
		return null
	var monster: HordeMonster = scene.instantiate()
	monster.position = _place_out_of_sight()
	add_child(monster)
	monsters.append(monster)
	monster.stats.died.connect(_on_died.bind(monster))
	return monster


func _place_out_of_sight() -> Vector2:
	var place := Vector2.INF
	while not field.has_point(place):
		var way := Vector2.from_angle(randf() * TAU)
		place = (
			prey.position + way / maxf(absf(way.x), absf(way.y)) * HORIZON * randf_range(1.0, 1.4)
		)
	return place


func _move(monster: HordeMonster, step: Vector2) -> void:
	var from := monster.position
	var cell := _cell_at(from + step)
	if cell != monster.cell and not monster.flies:
		if _takers[cell] > 0:
			step = step.rotated(SIDESTEP if monster.get_instance_id() % 2 else -SIDESTEP)
			cell = _cell_at(from + step)
			if cell != monster.cell and _takers[cell] > 0:
				monster.velocity = Vector2.ZERO
				return
		_take_cell(monster, cell)
	monster.position = from + step


func _take_cell(monster: HordeMonster, cell: int) -> void:
	if monster.cell >= 0:
		_takers[monster.cell] -= 1
	monster.cell = cell
	if cell >= 0:
		_takers[cell] += 1


func _cell_at(place: Vector2) -> int:
	var cell := Vector2i((place.clamp(field.position, field.end) - field.position) / CELL)
	return cell.y * _columns + cell.x


func _on_died(monster: HordeMonster) -> void:
	monsters.erase(monster)
	_take_cell(monster, -1)
	fell.emit(monster.position)
