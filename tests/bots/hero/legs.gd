extends RefCounted
## Takes the hero to a place on the map.

const Map := preload("map.gd")
const TAKE_OFF_WITHIN := 5.0
## A jump may begin this many frames after its touch.
const LAG_FRAMES := 3

var map
## The place on which he last stood.
var here
## Whether the way on begins with a jump, now.
var must_jump := false
var _hero
var _goal
var _leaving := 0
var _route = []
## Where he steers to while he is in the air.
var _landing := 0.0


func _init(hero, level):
	_hero = hero
	map = Map.of(level, hero)
	here = map.place_under(hero.position)
	_landing = hero.position.x


func feel_ground():
	must_jump = false
	_leaving -= 1
	var place = map.place_under(_hero.position, 1) if _hero.is_on_floor() else null
	if place != null and place != here:
		here = place
		_goal = null


## The left and right end of the ground that he can simply run on.
func room_to_run():
	var stretch = map.stretches[here]
	return Vector2(Map.middle(Vector2i(stretch.x, 0)), Map.middle(Vector2i(stretch.y, 0)))


## Returns the way to run, without leaving this stretch of ground.
func run_to(x):
	if _hero.is_on_floor() or _goal == null or _route.size() < 2:
		var room = room_to_run()
		_landing = clampf(x, room.x, room.y)
		_goal = null
	return Map.steer(_hero.position.x, _hero.velocity.x, _landing)


## Returns the way to run.
func go_to(point):
	var goal = map.place_under(point)
	if goal == null or goal.y == here.y and map.stretches[goal] == map.stretches[here]:
		return run_to(point.x)
	if _hero.is_on_floor():
		if not is_same(goal, _goal):
			_goal = goal
			_route = map.route(here, goal)
		_follow_route()
	elif _route.size() > 2 and _hero.velocity.y < -_hero.jump_speed:
		var spring = _route.find(map.place_under(_hero.position, 2))
		_landing = Map.middle(_route[spring + 1]) if spring >= 0 else _landing
	elif _route.size() == 2 and map.leaps.get(_route) == "spring":
		_landing = Map.middle(_route[1])
	return Map.steer(_hero.position.x, _hero.velocity.x, _landing)


## Call as the jump that [member must_jump] asked for is made. Returns the way to run.
func take_off():
	_leaving = LAG_FRAMES
	_landing = Map.middle(_route[1])
	return Map.steer(_hero.position.x, _hero.velocity.x, _landing)


func _follow_route():
	if _route.size() < 2 or _leaving > 0:
		return
	var last_step = 0
	while (
		last_step + 1 < _route.size() and not map.leaps.has(_route.slice(last_step, last_step + 2))
	):
		last_step += 1
	_landing = Map.middle(_route[last_step])
	if last_step > 0:
		return
	var way = signi(_route[1].x - here.x)
	var past_middle = (_hero.position.x - Map.middle(here)) * way
	if map.leaps[_route.slice(0, 2)] != "jump":
		_landing = Map.middle(_route[1])
	elif past_middle > -TAKE_OFF_WITHIN and _hero.velocity.x * way >= 0.0:
		must_jump = true
