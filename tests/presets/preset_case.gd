extends TestCase
## What the tests of the ready-made fighters share.

const FOLDER := "res://addons/arcade_kit/presets/"

var suffix = "2D"
var level


## A place on the ground, in pixels.
func at(x, y = 0.0):
	return Vector2(x, y)


func place_of(node):
	return node.global_position


func camera():
	return get_viewport().get_camera_2d()


func add(what, x = 0.0, y = 0.0):
	if not is_instance_valid(level):
		level = make("Node" + suffix)
	return make(FOLDER + "%s_%s.tscn" % [what, suffix.to_lower()], {position = at(x, y)}, level)


func add_dummy(x, y = 0.0):
	var enemy = add("enemy", x, y)
	enemy.speed = 0.0
	enemy.attack.auto_use = false
	return enemy


func click(where):
	for is_down in [true, false]:
		var event = InputEventMouseButton.new()
		event.button_index = MOUSE_BUTTON_LEFT
		event.position = where
		event.pressed = is_down
		Input.parse_input_event(event)


func gone(node, seconds = 10.0):
	var id = node.get_instance_id()
	await until(func(): return not is_instance_id_valid(id), seconds, "its removal")


func win(hero, enemy):
	Hands.key(KEY_SPACE, true)
	await gone(enemy)
	Hands.key(KEY_SPACE, false)
	check(hero.stats.health > 50, "the hero has %d" % hero.stats.health)


func way_walked(hero, press):
	var start = place_of(hero)
	press.call()
	await frames(10)
	Hands.let_go()
	await frames(2)
	var way = place_of(hero) - start
	return Vector2i((way / 15.0).limit_length().round())
