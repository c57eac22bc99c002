extends Node
## Plays Weapon Master with touch events alone: one finger runs, one jumps and one taps.

var _frame := 0
var _jump_frames := 0

@onready var hero = get_parent().get_node("Hero")
@onready var controls = get_parent().get_node("Hud/Safe")
@onready var jump_button = controls.find_child("Jump")
@onready var weapons = controls.find_child("Weapons")


func _physics_process(_delta):
	_frame += 1
	var heading = 1
	var foe = nearest_foe()
	if foe:
		var gap = foe.position.x - hero.position.x
		var in_reach = (
			absf(gap) < foe.hurt_box().size.x / 2.0 + 36.0
			and absf(foe.position.y - hero.position.y) < 40
		)
		heading = 0 if in_reach and signf(gap) == hero.facing else signi(int(gap))
		if in_reach and _frame % 8 == 0:
			Hands.poke(Vector2(400, 200), 2)
		if in_reach and _frame % 50 == 0:
			Hands.poke(weapons.get_child(_frame / 50 % 4), 3)
	Hands.finger(
		0,
		controls.get_node("Steering/Left" if heading < 0 else "Steering/Right") if heading else null
	)
	_jump_frames -= 1
	if hero.is_on_floor() and _jump_frames < -2 and heading and is_blocked(heading):
		_jump_frames = 24
	Hands.finger(1, jump_button if _jump_frames > 0 else null)


func nearest_foe():
	var distance = func(foe): return absf(foe.position.x - hero.position.x)
	var foes = get_tree().get_nodes_in_group("monsters").filter(
		func(foe):
			return (
				not foe.stats.is_dead()
				and distance.call(foe) < (900 if foe.boss_name and foe.state else 150)
			)
	)
	return foes.reduce(
		func(best, foe): return foe if distance.call(foe) < distance.call(best) else best
	)


func is_blocked(heading):
	var raised = hero.transform.translated(Vector2(0, -1))
	var pit = not hero.test_move(raised.translated(Vector2(heading * 22, 0)), Vector2(0, 200))
	return pit or hero.test_move(raised, Vector2(heading * 30, 0))
