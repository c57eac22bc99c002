extends AStar2D
## Where the hero can stand in a room, and which steps, drops and jumps join those places.
## A place is the cell under his feet.

const TILE := 32.0
const TICK := 1.0 / 60.0
const HALF_WIDTH := 10.0
const HEIGHT := 46.0
## A jump must work with this little less speed, and from this far behind the middle of its cell.
const SPEED_MARGIN := 8.0
const PLACE_MARGIN := 5.0

static var _known = {}

var places = {}
## By place, the first and last column of the safe, level ground around it.
var stretches = {}
## By [from, to]: "jump", "drop" or "spring". Other moves are steps.
var leaps = {}
var _cells = []
var _solid = {}
var _spikes = {}
var _springs = {}
var _hero


static func of(level, hero):
	if not _known.has(level.scene_file_path):
		_known[level.scene_file_path] = new(level, hero)
	return _known[level.scene_file_path]


static func cell_at(point):
	return Vector2i(floori(point.x / TILE), roundi(point.y / TILE))


static func middle(cell):
	return (cell.x + 0.5) * TILE


## Which way to hold to end up at x.
static func steer(from, speed, x):
	var gap = x - from - speed * absf(speed) / 4400.0
	return 0 if absf(gap) < 4.0 else int(signf(gap))


func _init(level, hero):
	_hero = hero
	_survey(level)
	for cell in _cells:
		stretches[cell] = Vector2i(_end_of_stretch(cell, -1), _end_of_stretch(cell, 1))
	for cell in _cells:
		_join(cell)


## The place under a point, or beside it at an edge; null over a pit.
func place_under(point, depth = 12):
	var cell = cell_at(point)
	var edge = Vector2i(1 if point.x > middle(cell) else -1, 0)
	if not places.has(cell) and places.has(cell + edge):
		return cell + edge
	for down in depth:
		if places.has(cell + Vector2i(0, down)):
			return cell + Vector2i(0, down)
	return null


func route(from, to):
	return Array(get_id_path(places[from], places[to])).map(func(id): return _cells[id])


func _compute_cost(from, to):
	var length = Vector2(_cells[from]).distance_to(_cells[to])
	var effort = 2.0 + length * length / 4.0 if leaps.has([_cells[from], _cells[to]]) else 0.0
	return length + effort + (100.0 if _spikes.has(_cells[to]) else 0.0)


func _survey(level):
	var ground = level.get_node("%Ground")
	for cell in ground.get_used_cells():
		if ground.get_cell_tile_data(cell).get_collision_polygons_count(0) > 0:
			_solid[cell] = true
	for node in level.get_children():
		if node.scene_file_path.ends_with("spikes.tscn"):
			_spikes[cell_at(node.position)] = true
		elif node.is_in_group("springs"):
			_springs[cell_at(node.position)] = node.speed
	for cell in ground.get_used_cells():
		if not _solid.has(cell + Vector2i.UP) and not _solid.has(cell + Vector2i.UP * 2):
			places[cell] = _cells.size()
			add_point(_cells.size(), cell)
			_cells.append(cell)


func _end_of_stretch(cell, way):
	var step = Vector2i(way, 0)
	while (
		places.has(cell + step) and not _spikes.has(cell + step) and not _springs.has(cell + step)
	):
		cell += step
	return cell.x


func _join(from):
	for to in _cells:
		var gap = to - from
		if absi(gap.x) > 5 or gap.y < -7 or gap == Vector2i.ZERO:
			continue
		var is_level = gap.y == 0 and to.x >= stretches[from].x and to.x <= stretches[from].y
		var leap = ""
		if _springs.has(from):
			leap = "spring" if _lands(from, to, _springs[from]) else ""
		elif gap.y == 0 and absi(gap.x) == 1:
			connect_points(places[from], places[to], false)
		elif gap.y > 0 and absi(gap.x) <= 2 and _lands(from, to, 0.0):
			leap = "drop"
		elif not is_level and gap.y >= -3 and _lands(from, to, _hero.jump_speed):
			leap = "jump"
		if leap:
			leaps[[from, to]] = leap
			connect_points(places[from], places[to], false)


## Plays the leap through as the hero would make it.
func _lands(from, to, speed):
	var at = Vector2(middle(from) - signi(to.x - from.x) * PLACE_MARGIN, from.y * TILE)
	var velocity = Vector2(0.0, -maxf(speed - SPEED_MARGIN, 0.0))
	for tick in 120:
		var wanted = steer(at.x, velocity.x, middle(to)) * _hero.run_speed
		velocity.x = move_toward(velocity.x, wanted, _hero.acceleration * TICK)
		velocity.y += 1500.0 * TICK
		if _is_blocked(at + Vector2(velocity.x * TICK, 0.0)):
			velocity.x = 0.0
		at.x += velocity.x * TICK
		var row = ceili(at.y / TILE)
		at.y += velocity.y * TICK
		if velocity.y < 0.0 and _is_blocked(at):
			return false
		if at.y > row * TILE - 14.0 and _touches(_spikes, at.x, row, 4.0):
			return false
		if at.y >= row * TILE and _touches(places, at.x, row):
			if speed > 0.0 or row != from.y:
				return row == to.y and absf(at.x - middle(to)) < TILE / 2.0
			at.y = row * TILE
			velocity.y = 0.0
	return false


func _touches(cells, x, row, reach = HALF_WIDTH):
	return (
		cells.has(Vector2i(floori((x - reach) / TILE), row))
		or cells.has(Vector2i(floori((x + reach) / TILE), row))
	)


func _is_blocked(at):
	for height in [1.0, HEIGHT / 2.0, HEIGHT]:
		if _touches(_solid, at.x, floori((at.y - height) / TILE)):
			return true
	return false
