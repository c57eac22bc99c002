extends TestCase
## Follows the recipes in docs/arcade for the Ring and Weapon Master.

const WEAPON_MASTER := "res://games/weapon_master/"
const RING := "res://games/ring/ring.tscn"
const RECIPES := "res://tests/recipes/arcade/"


func test_another_default_name():
	var ring = load(RING).instantiate()
	var career = ring.get_node("BoxingCareer")
	career.player_name = "Kid Cobalt"
	career.location = "Leeds"
	add_child(ring)
	await frames(3)
	await menu_ready()
	Hands.tap("ui_accept")
	await frames(3)
	var card = ring.get_node("%Corner/%Player")
	same([card.get_node("%Name").text, card.get_node("%Origin").text], ["Kid Cobalt", "Leeds"])


func test_a_new_boxer():
	var boxer = load("res://games/ring/opponents/tempo.tres").duplicate()
	boxer.id = &"crumb"
	boxer.boxer_name = "Crumb Bramwell"
	make("BoxingCareer", {opponent = 14}).save_to("user://career.json")
	var ring = load(RING).instantiate()
	ring.opponents = ring.opponents.duplicate()
	ring.opponents.append(boxer)
	add_child(ring)
	for screen in 2:
		await frames(3)
		await menu_ready()
		Hands.tap("ui_accept")
	await frames(3)
	await until(listen(ring.get_node("Fight").boxing, ["attack_landed"]).size)
	same(ring.get_node("Fight/StageHud/%OpponentName").text, boxer.boxer_name)
	same(Arcade.medals.goal_of(ring.game, ring.game.medals.back()), 15)
	same(make("BalanceLab", {opponent = boxer}).get_flags(), PackedStringArray())


func test_a_fifth_weapon():
	var game = await open(WEAPON_MASTER + "weapon_master.tscn")
	var rack = game.get_node("WeaponRack")
	var pike = load(WEAPON_MASTER + "weapons/spear.tres").duplicate()
	var values = {display_name = "Pike", max_damage = 600, min_damage = 500, reach = 140.0}
	for property in values:
		pike.set(property, values[property])
	rack.weapons = rack.weapons + [pike]
	await frames(2)
	Hands.poke(game.find_child("Weapons").get_child(4))
	var slime = game.level.get_node("Slime1")
	slime.position = game.get_node("Hero").position + Vector2(130, 0)
	await frames(3)
	Hands.poke(Vector2(400, 200))
	await frames(20)
	check(rack.selected == 4 and slime.stats.health <= slime.stats.max_health - 500)


func test_a_new_room_with_a_new_monster():
	var game = await open(WEAPON_MASTER + "weapon_master.tscn")
	var run = game.get_node("Run")
	run.regions = [run.regions[0].duplicate()]
	run.regions[0].fights = [RECIPES + "bog.tscn"]
	game.level.cleared.emit()
	await frames(100)
	var mud = game.level.get_node("Waves/Wave1/MudSlime")
	same([game.level.title, mud.stats.max_health], ["The Bog", 3450])
	check(mud.get_node("%WantedIcon").texture == game.get_node("WeaponRack").get_weapon(3).icon)


func test_a_new_upgrade():
	var game = await open(WEAPON_MASTER + "weapon_master.tscn")
	var loadout = game.get_node("Loadout")
	loadout.pool = [load(RECIPES + "cold_snap.tres")]
	loadout.grant_picks(1)
	loadout.choose(0)
	var slime = game.level.get_node("Slime1").stats
	for expected in [["swing", 0], ["finisher", 1]]:
		loadout.strike(slime, 0.1, expected[0])
		same(slime.get_stacks(&"chill"), expected[1])


func test_moved_touch_controls():
	Settings.device = Bindings.Device.TOUCH
	var game = await open(RECIPES + "moved_controls.tscn")
	var right = game.get_node("Hud/Safe/Steering/Right")
	Hands.finger(0, right)
	await frames(10)
	check(right.get_global_rect().end.y < 340 and game.get_node("Hero").velocity.x > 0)
