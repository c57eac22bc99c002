extends "run_case.gd"

## The weapon that each asks for.
const KINDS := {
	slime = "",
	hornet = "sword",
	wraith = "sword",
	beetle = "dagger",
	knight = "dagger",
	bat = "spear",
	boar = "spear",
	imp = "spear",
	skeleton = "hammer",
	shieldbearer = "hammer",
}


func test_each_monster_warns_with_stripes_strikes_and_dies_in_its_own_way():
	var deaths = {}
	for kind in KINDS:
		await open_yard()
		var monster = summon(kind, 120)
		var film = Film.new("monster_" + kind, 12, 4)
		await until(func(): return monster.state == Monster.State.WINDUP, 10.0, kind)
		add_child(film)
		var warned_at = Engine.get_physics_frames()
		check(monster.get_node("%Danger").visible, kind + " lays no stripes")
		await until(func(): return hero.stats.health < 5000, 3.0, kind + "'s blow")
		check(Engine.get_physics_frames() - warned_at >= 40, kind + " gives too little warning")
		await frames(20)
		kill(monster)
		await frames(45)
		var sprite = monster.get_node("%Sprite")
		same(sprite.animation, &"die")
		deaths[sprite.sprite_frames.get_frame_texture(&"die", 0).atlas] = true
		film.free()
	same(deaths.size(), KINDS.size())


func test_a_hero_beside_the_stripes_is_not_hurt():
	for kind in KINDS.keys().filter(func(each): return each != "imp"):
		for side in [-1, 1]:
			await open_yard()
			hero.enter(game.level.bounds(), Vector2(400, 320))
			var monster = summon(kind, 120)
			await until(func(): return monster.state == Monster.State.WINDUP, 10.0, kind)
			await until(func(): return monster.get("_timer") < 0.3)
			var stripes = monster.get_node("%Danger").get_global_rect().grow(12.0)
			hero.position.x = stripes.end.x if side > 0 else stripes.position.x
			await until(func(): return monster.state == Monster.State.REST, 3.0)
			same(hero.stats.health, 5000, "%s, side %d:" % [kind, side])


func test_each_monster_shows_the_weapon_that_hurts_it_and_says_why_others_glance():
	for kind in KINDS.keys().filter(func(each): return KINDS[each]):
		await open_yard()
		var monster = summon_dummy(kind, 60)
		var right = rack.get_weapon(SLOTS[KINDS[kind]])
		var fits = listen(loadout, ["struck"])
		rack.select((SLOTS[KINDS[kind]] + 1) % 4)
		await frames(3)
		check(monster.get_node("%Bubble").visible, kind + " shows no bubble")
		check(monster.get_node("%WantedIcon").texture == right.icon, kind + " shows another weapon")
		var glancing = loadout.strike(monster.stats, 1.0, "swing")
		var excuse = monster.get_node("%Excuse")
		check(excuse.visible and right.display_name in excuse.text, kind + " gives no reason")
		rack.select(SLOTS[KINDS[kind]])
		check(not monster.get_node("%Bubble").visible)
		check(loadout.strike(monster.stats, 1.0, "swing") > glancing * 2, kind)
		same(fits.map(func(heard): return heard[3]), ["glancing", "weak"], kind)


func test_the_hammer_breaks_a_shield_for_every_weapon():
	await open_yard()
	var goblin = summon_dummy("shieldbearer", 60)
	await frames(3)
	same(loadout.strike(goblin.stats, 1.0, "swing"), 0)
	rack.select(SLOTS.hammer)
	loadout.strike(goblin.stats, 1.0, "swing")
	rack.select(SLOTS.sword)
	check(loadout.strike(goblin.stats, 1.0, "swing") >= rack.get_current_weapon().min_damage)


func test_no_more_than_two_attack_at_once():
	await open_yard()
	hero.stats.make_invulnerable(60.0)
	summon("swarm", 80)
	var most = 0
	for frame in 300:
		await frames()
		var stripes = get_tree().get_nodes_in_group("danger")
		most = maxi(most, stripes.filter(func(each): return each.visible).size())
	same(most, 2)


func test_each_boss_has_an_entrance_two_phases_and_a_death():
	for room in ["forest/heartwood", "cavern/geode", "keep/throne_room"]:
		var boss = await meet_boss(room, Film.new("entrance_" + room.get_file(), 8, 5))
		var film = Film.new("boss_" + room.get_file(), 24, 5)
		add_child(film)
		var calm = await attacks_seen(boss, boss.attacks.size())
		var looks = boss.get_node("%Sprite").sprite_frames
		boss.stats.health = boss.stats.max_health / 2 + 1
		boss.stats.take_damage(1)
		check(boss.is_enraged and boss.get_node("%Sprite").sprite_frames != looks)
		var raging = await attacks_seen(boss, boss.rage_attacks.size())
		check(calm == Array(boss.attacks) and raging == Array(boss.rage_attacks), room)
		film.free()
		add_child(Film.new("death_" + room.get_file(), 12, 5))
		kill(boss)
		await frames(240)
		same([boss.get_node("%Sprite").animation, run.phase], [&"die", "playing"])
		await until(func(): return run.phase == "won")
		get_child(-1).free()


func meet_boss(room, film = Node.new()):
	await practise(room)
	add_child(film)
	hero.stats.max_health = 1_000_000
	var boss = get_tree().get_first_node_in_group("monsters")
	Hands.key(KEY_RIGHT, true)
	await until(game.get_node("%Boss").is_visible)
	Hands.key(KEY_RIGHT, false)
	same([game.get_node("%LevelName").text, hero.can_act()], [boss.boss_name, false])
	await until(hero.can_act)
	film.free()
	return boss


func attacks_seen(boss, count):
	var seen = []
	for attack in count:
		await until(func(): return boss.state == Monster.State.STRIKE, 20.0)
		seen.append(boss.call("_attack"))
		await until(func(): return boss.state != Monster.State.STRIKE)
	return seen


func test_a_boss_turns_on_a_hero_who_walks_through_him_and_recovers_when_he_dies():
	for room in ["forest/heartwood", "cavern/geode", "keep/throne_room"]:
		var boss = await meet_boss(room)
		await until(func(): return boss.state == Monster.State.WINDUP)
		hero.position.x = boss.position.x + 70.0
		await until(func(): return boss.state == Monster.State.REST)
		check(hero.stats.health < hero.stats.max_health, room + " was walked through")
		boss.stats.health = 5000
		boss.stats.take_damage(1)
		hero.stats.health = 0
		await until(func(): return not hero.stats.is_dead())
		same([boss.stats.get_health_ratio(), boss.is_enraged], [1.0, false])
		check("recovered" in game.get_node("Hud/%Intro/Detail").text)


func test_a_boss_takes_full_damage_only_after_a_miss():
	for room in ["forest/heartwood", "cavern/geode", "keep/throne_room"]:
		var boss = await meet_boss(room)
		var stars = boss.get_node("OffBalance")
		await until(func(): return hero.stats.health < hero.stats.max_health, 20.0)
		await until(func(): return boss.state == Monster.State.REST)
		same([stars.visible, loss_from_1000(boss)], [false, 500], room + ", after a hit:")
		hero.shelter(60.0)
		await until(stars.is_visible, 20.0)
		await frames(20)
		shot("off_balance_" + room.get_file())
		same([boss.state, loss_from_1000(boss)], [Monster.State.REST, 1250], room)
		boss.attacks = boss.attacks.filter(func(attack): return not attack.hit_box.has_area())
		await frames(165)
		same([stars.visible, loss_from_1000(boss)], [false, 500], room + ", later:")


func test_what_a_boss_throws_or_raises_leaves_no_opening():
	var boss = await meet_boss("cavern/geode")
	hero.shelter(60.0)
	await until(func(): return boss.state == Monster.State.REST)
	boss.attacks = boss.attacks.filter(func(attack): return not attack.hit_box.has_area())
	var misses = listen(boss, ["missed"])
	await attacks_seen(boss, 2)
	same(misses, [])


func loss_from_1000(boss):
	var before = boss.stats.health
	var hit = CombatHit.new()
	hit.amount = 1000
	boss.stats.take_hit(hit)
	return before - boss.stats.health


func test_every_fighter_has_the_games_own_numbers():
	await open_yard()
	same([hero.stats.damage_cap, loadout.growth, loadout.glancing_resistance], [9999, 0.04, 0.5])
	for kind in KINDS.keys() + ["bramble", "geode", "warden"]:
		same(summon(kind, 400).stats.damage_cap, 9999, kind)


func test_a_warning_lasts_longer_on_easy():
	var lengths = []
	for difficulty in ["normal", "easy"]:
		await open_yard(difficulty)
		var skeleton = summon("skeleton", 50)
		skeleton.join(run)
		await until(func(): return skeleton.state == Monster.State.WINDUP)
		var began = Engine.get_physics_frames()
		await until(func(): return skeleton.state == Monster.State.STRIKE)
		lengths.append(Engine.get_physics_frames() - began)
	near(lengths[1] - lengths[0], 24, 1)
