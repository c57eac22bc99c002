extends Node2D
## Spawns monsters out of sight, and walks them at their prey. One fits in a cell of a grid, so
## they spread out with no physics.

signal fell(place: Vector2)

const HordeMonster := preload("monster.gd")
const CELL := 18.0
## A step is then about one pixel of the art.
const FRAMES_A_STEP := 2
## How often a monster looks where to go. Out of sight, it also steps only then.
const FRAMES_A_TURN := 6
const SIDESTEP := 0.9
## Around the prey, a little larger than the screen.
const HORIZON := Vector2(430, 255)

@export var prey: Node2D
@export var field := Rect2(0, 0, 1800, 1260)
@export_range(1, 5000) var max_monsters := 1000

@export_storage var monsters: Array[HordeMonster] = []
@export_storage var _frame := 0

var _takers := PackedInt32Array()
var _columns := 0


func _ready() -> void:
	fill_grid()


func _physics_process(delta: float) -> void:
	_frame += 1
	var sight := _find_sight()
	for index: int in range(_frame % FRAMES_A_STEP, monsters.size(), FRAMES_A_STEP):
		var monster := monsters[index]
		var is_its_turn := index % FRAMES_A_TURN == _frame % FRAMES_A_TURN
		if is_its_turn:
			monster.is_in_sight = sight.has_point(monster.position)
			monster.steer(prey.position - monster.position, (_frame + index * 5) >> 4)
		if monster.velocity and (monster.is_in_sight or is_its_turn):
			var frames := FRAMES_A_STEP if monster.is_in_sight else FRAMES_A_TURN
			_move(monster, monster.velocity * delta * frames)


## At the start, and after loading.
func fill_grid() -> void:
	_columns = ceili(field.size.x / CELL) + 1
	_takers.resize(_columns * (ceili(field.size.y / CELL) + 1))
	_takers.fill(0)
	for grave: Node2D in find_children("*", "StaticBody2D", false):
		for corner: Vector2 in [Vector2(-8, -6), Vector2(8, -6), Vector2(-8, 6), Vector2(8, 6)]:
			_takers[_cell_at(grave.position + corner)] += 1
	for monster: HordeMonster in monsters:
		if monster.cell >= 0:
			monster.cell = _cell_at(monster.position)
			_takers[monster.cell] += 1


## For a node that was spawned, also by loading.
func watch(node: Node) -> void:
	if node is HordeMonster:
		(node as HordeMonster).stats.died.connect(_on_died.bind(node))


## Returns null if the crowd is full.
func spawn(scene: PackedScene, ignores_limit := false) -> HordeMonster:
	if monsters.size() >= max_monsters and not ignores_limit:
		return null
	var monster: HordeMonster = scene.instantiate()
	monster.position = _place_out_of_sight()
	add_child(monster)
	monsters.append(monster)
	watch(monster)
	return monster


## It asks no camera, which lags behind a loaded game by a frame.
func _find_sight() -> Rect2:
	var half := get_viewport_rect().size / 2.0
	var centre := prey.position.max(field.position + half).min(field.end - half)
	return Rect2(centre - half, 2.0 * half).grow(2.0 * CELL)


## In a field that is smaller than the screen, that is its edge.
func _place_out_of_sight() -> Vector2:
	var place := Vector2.ZERO
	for attempt: int in 100:
		var way := Vector2.from_angle(randf() * TAU)
		var on_horizon := way / maxf(absf(way.x), absf(way.y)) * HORIZON
		place = prey.position + on_horizon * randf_range(1.0, 1.4)
		if field.has_point(place):
			break
	return place.clamp(field.position, field.end)


## One whose way is blocked turns further and further to its side, and so gets round a grave.
func _move(monster: HordeMonster, step: Vector2) -> void:
	var from := monster.position
	for attempt: int in 3:
		var cell := _cell_at(from + step)
		if cell != monster.cell and not monster.flies:
			if _takers[cell] > 0:
				step = step.rotated(SIDESTEP * monster.side)
				continue
			_take_cell(monster, cell)
		monster.position = from + step
		return
	monster.velocity = Vector2.ZERO
	monster.side = -monster.side if randf() < 0.1 else monster.side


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
	# The others keep their places, and so their turns.
	monsters[monsters.find(monster)] = monsters[-1]
	monsters.pop_back()
	_take_cell(monster, -1)
	fell.emit(monster.position)
