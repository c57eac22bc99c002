extends "widget_case.gd"

var hero
var spell
var uses


func set_up(terms = {}, properties = {}, way = "scene"):
	hero = make("CombatStats", {team = 1}, make("Node2D"))
	spell = make("CombatAbility", terms, hero.get_parent())
	uses = listen(spell, ["started"])
	var usual = {ability = spell, action = &"ui_text_indent", position = Vector2(100, 100)}
	return widget("CombatAbilityButton", way, properties.merged(usual))


func click(place):
	for is_down in [true, false]:
		var event = InputEventMouseButton.new()
		event.button_index = MOUSE_BUTTON_LEFT
		event.position = get_window().get_final_transform() * place
		event.pressed = is_down
		Input.parse_input_event(event)


func test_a_touch_a_click_and_its_action_each_use_it_once_however_it_was_made():
	for way in WAYS:
		TouchControl.shown = false
		var button = set_up({}, {}, way)
		await frames(2)
		check(button.visible, "it shows with no touch screen")
		var presses = [click.bind(centre_of(button)), Hands.poke.bind(button)]
		for press in presses + [Hands.tap.bind(&"ui_text_indent")]:
			uses.clear()
			press.call()
			await frames(3)
			same(uses.size(), 1, way)
		clear()


func test_it_shows_the_cooldown_the_charges_and_whether_it_can_be_paid_for():
	var icon = load("res://addons/arcade_kit/hud/art/sword.png")
	var button = set_up({icon = icon, cooldown = 2.0, max_charges = 2, stamina_cost = 200})
	hero.stamina_regeneration = 0
	spell.auto_advance = false
	var face = button._face
	await frames(2)
	same([face.charges, face.cooldown, face.tint], [2, 0.0, Color.WHITE])
	button.press()
	button.press()
	spell.advance(0.5)
	await frames(2)
	shot("ability_button")
	same([face.charges, face.cooldown], [0, 0.75])
	check(face.tint.b > 2.0 * face.tint.r, "blue, as 100 stamina is left")
	hero.health = 0
	await frames(2)
	check(face.tint.v < 0.5, "grey")


func test_a_press_just_before_it_is_ready_is_kept_and_an_earlier_one_is_refused():
	var button = set_up({cooldown = 1.0})
	var refusals = listen(spell, ["refused"])
	button.press()
	await frames(30)
	button.press()
	await frames(40)
	same([uses.size(), refusals.size()], [1, 1])
	button.press()
	await frames(52)
	button.press()
	same(uses.size(), 2)
	await frames(12)
	same([uses.size(), refusals.size()], [3, 1])


func test_held_it_repeats_only_if_it_is_told_to_and_stops_at_a_pause():
	for repeats in [false, true]:
		var button = set_up({cooldown = 0.25}, {repeats = repeats})
		Hands.finger(0, button)
		await frames(55)
		get_tree().paused = true
		get_tree().paused = false
		await frames(30)
		same(uses.size(), 4 if repeats else 1)
		clear()


func test_it_aims_at_the_nearest_enemy_ahead_or_at_the_mouse():
	var button = set_up({cast_seconds = 1.0})
	hero.get_parent().position = get_viewport().get_mouse_position() + Vector2(50, 0)
	make("CombatStats", {}, make("Node2D", {position = hero.get_parent().position + Vector2.DOWN}))
	for aim in 3:
		button.aim = aim
		button.press()
		same(spell.get_direction(), [Vector2.DOWN, Vector2.RIGHT, Vector2.LEFT][aim])
		spell.cancel()


func test_it_outlives_its_ability():
	var button = set_up()
	hero.get_parent().free()
	Hands.poke(button)
	await frames(3)
	same(button.ability, null)
