extends "network_case.gd"
## A hero and a slime, and all that a server may do to them.


func build(level):
	var thorny = {&"thorns": 0.2, &"dodge_chance": 0.2, &"experience_reward": 7.0}
	var keen = {&"attack": 3.0, &"critical_chance": 0.3, &"life_steal": 0.3}
	var blow = hit(5, {max_amount = 25, scaling = {&"attack": 1.5}, knock_back = 90.0})
	var bolt = make("CombatProjectile", {hit = hit(9, {type = &"fire", statuses = [BURN]})})
	var parts = {
		Shield = ["CombatPool", {max_value = 15.0, per_second = 9.0, delay = 0.3}],
		Levels = ["CombatLevels", {}],
		Smite = ["CombatAbility", {target_hit = blow, cast_seconds = 0.1, cooldown = 0.2}],
		Bolt = ["CombatAbility", {projectile = bolt, active_seconds = 0.1, stamina_cost = 60}],
	}
	var hero = creature(level, "Hero", {team = 1, attributes = keen}, parts)
	hero.get_node("Stats").shield = hero.get_node("Shield")
	hero.get_node("Stats").invulnerability_seconds = 0.1
	creature(level, "Slime", {team = 2, attributes = thorny}, {}, Vector2(60, 80))
	make("Node2D", {name = "Lava"}, level)


func play():
	var stats = server.get_node(["Hero/Stats", "Slime/Stats"].pick_random())
	var other = server.get_node(["Hero", "Slime", "Lava"].pick_random())
	var stun = status(&"stun", {tags = [&"stun"], seconds = 0.2})
	var moves = [
		func(): server.get_node("Hero/Smite").try_use(server.get_node("Slime")),
		func(): server.get_node("Hero/Bolt").try_use(server.get_node("Slime")),
		func(): stats.take_damage(randf() * 40.0, other, randf() < 0.5),
		func(): stats.take_hit(hit(12, {statuses = [SLOW, stun]}), other),
		func(): stats.take_hit(hit(8, {heals = true}), "a spring"),
		func(): stats.heal(7.0),
		func(): stats.revive(),
		func(): stats.revive(30),
		func(): stats.health = randi() % 3 * 40,
		func(): stats.max_health = randi_range(50, 150),
		func(): stats.apply_status(BURN, other),
		func(): stats.cleanse(&"stun"),
		func(): server.get_node("Hero/Smite").cancel(),
		func(): stats.add_modifiers(&"ring", [modifier(&"max_health", {percent = randf() * 50.0})]),
	]
	moves.pick_random().call()


## Each node's events of each kind. A status that comes and goes within a frame is not heard.
func by_node(story):
	var stories = {}
	for entry in story.filter(func(each): return each[1] != "status_changed"):
		stories.get_or_add(entry[0] + " " + entry[1], []).append(entry)
	stories.sort()
	return stories


func same_stories(found, expected):
	var heard = [found, expected].map(by_node)
	same(heard[0].keys(), heard[1].keys())
	for key in heard[0].keys().filter(func(each): return each in heard[1]):
		same(heard[0][key].size(), heard[1][key].size(), key)
		check(heard[0][key] == heard[1][key], key + " differs")
