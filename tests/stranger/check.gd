@tool
extends "window_case.gd"
# gdlint: disable=max-line-length
## Check Project, through the Tools menu.

const OWN_CHECK := "res://tests/recipes/tools/team_check.gd"


func shape():
	return ["Shape", "CollisionShape2D", {shape = CircleShape2D.new()}]


func fighter(title, team, layer, mask, hit = {}, stats = {}, more = []):
	var blade = {hit = make("CombatHit", hit), collision_mask = mask}
	var parts = [
		["Stats", "CombatStats", stats.merged({team = team})],
		["Hurtbox", "CombatHurtbox2D", {collision_layer = layer}, [shape()]],
		["Blade", "CombatHitbox2D", blade, [shape()]],
	]
	return store(title.to_lower() + ".tscn", build(title, "Node2D", {}, parts + more))


func defence(properties):
	return {defence = make("CombatDefence", properties)}


## Each row must begin as expected: its file, its node and the start of its text.
func expect(expected):
	choose("Check Project")
	var rows = rows_of(part("Problems")).map(func(row): return " | ".join(row))
	var begin = func(index):
		return (
			rows[index].left(expected[index].length()) if index < expected.size() else rows[index]
		)
	same(range(rows.size()).map(begin), expected, str(rows))


func test_five_mistakes_are_listed_once_and_a_click_opens_each():
	var hero = fighter("Hero", 1, 2, 8, {type = &"Fire"}, {}, [["Mana", "CombatPool"]])
	var imp = fighter("Imp", 2, 4, 2, {}, defence({resistances = {&"fire": 1.0}}))
	inherit("big_imp.tscn", imp)
	store("level.tscn", build("Level", "Node2D", {}, [["A", hero], ["B", imp], ["C", imp]]))
	store("axe.tres", make("CombatUpgrade", {id = &"axe"}))
	store("axe_2.tres", make("CombatUpgrade", {id = &"axe"}))
	store("venom.tres", make("CombatHit", {statuses = [null]}))
	await expect(
		[
			'axe_2.tres |  | The ID "axe" is also that of the CombatUpgrade in res://game/axe.tres',
			"hero.tscn | Blade | Its Collision > Mask has layer 4, which meets no enemy's hurtbox in any scene. Those are on layer 3",
			'hero.tscn | Blade > Hit | Nothing resists the damage type "Fire", but "fire"',
			"hero.tscn | Mana | This pool is linked to nothing",
			'imp.tscn | Stats > Defence | No hit has the damage type "fire", but "Fire"',
			"venom.tres |  | Statuses[0] is empty",
		]
	)
	var opened = []
	for row in part("Problems").get_root().get_children():
		row.select(0)
		await frames(12)
		var edited = EditorInterface.get_inspector().get_edited_object()
		opened.append(String(edited.name) if edited is Node else edited.get_class())
	same(opened, ["CombatUpgrade", "Blade", "CombatHit", "Mana", "CombatDefence", "CombatHit"])
	await shot_of_bottom_panel("editor_check", part("Problems"), 270)
	await clear_game()


func test_an_open_scene_counts_as_it_is_now():
	fighter("Imp", 2, 4, 2)
	var hero = await open_scene(fighter("Hero", 1, 2, 1))
	await expect(["hero.tscn | Blade | Its Collision > Mask has layer 1"])
	hero.get_node("Blade").collision_mask = 4
	await expect([])
	hero.get_node("Stats").team = 2
	hero.get_node("Hurtbox/Shape").free()
	hero.get_node("Blade").add_to_group(&"not_checked", true)
	await expect(
		[
			"hero.tscn | Hurtbox | It has no shape",
			"imp.tscn | Blade | Every hurtbox is of its own Team 2"
		]
	)
	await clear_game()


func test_missing_files_and_empty_ids():
	var header = '[gd_scene format=3]\n[ext_resource type="PackedScene" path="res://game/gone.tscn" id="1"]\n'
	store(
		"cave.tscn",
		(
			header
			+ '[node name="Cave" type="Node"]\n[node name="Bat" parent="." instance=ExtResource("1")]\n'
		)
	)
	store(
		"door.gd",
		'extends Node\n# load("res://old.tscn")\n@export_file var next = ""\nfunc go():\n\tload("res://game/attic.tscn")\n'
	)
	var door = '[gd_scene format=3]\n[ext_resource type="Script" path="res://game/door.gd" id="1"]\n'
	store(
		"door.tscn",
		(
			door
			+ '[node name="Door" type="Node"]\nscript = ExtResource("1")\nnext = "res://game/roof.tscn"\n'
		)
	)
	store("ring.tres", make("CombatUpgrade"))
	store("slow.tres", make("CombatStatus"))
	await expect(
		[
			"cave.tscn |  | It needs res://game/gone.tscn, which is not there",
			"door.gd | line 5 | It needs res://game/attic.tscn",
			"door.tscn | (root) | Next is res://game/roof.tscn, which is not there",
			"ring.tres |  | This CombatUpgrade has no ID",
		]
	)
	await clear_game()


func test_tags_and_attributes_pair_up_unless_a_script_names_them():
	var spell = ["Spell", "CombatAbility", {required_tags = [&"armed"]}]
	var stats = {attributes = {&"armor": 2.0}}
	await provoke(fighter.bind("Hero", 1, 1, 1, {scaling = {&"Wisdom": 1.0}}, stats, [spell]))
	fighter("Imp", 2, 1, 1, {type = &"holy"}, {attributes = {&"luck": 1.0}})
	var expected = [
		'hero.tscn | Blade > Hit | No CombatStats has the attribute "Wisdom"',
		'hero.tscn | Spell | No status or upgrade has the tag "armed"',
		'hero.tscn | Stats | Nothing reads the attribute "armor", but "armour"',
	]
	await provoke(expect.bind(expected))
	store(
		"hero.gd",
		'extends Node\nfunc arm(stats, status):\n\tstatus.tags = [\n\t\t&"armed"\n\t]\n\tstats.set_base(&"Wisdom", 1)\n\tprint("armor")\n'
	)
	await expect(expected.slice(2))
	await clear_game()


func test_pools_in_use_and_fighters_of_one_scene_are_sound():
	var pools = [["Ward", "CombatPool"], ["Mana", "CombatPool"], ["Rage", "CombatPool"]]
	var spell = ["Spell", "CombatAbility", {cost = 5.0, pool = ^"../Mana"}]
	var player = fighter("Player", 0, 2, 2, {}, {}, pools + [spell])
	store("rage.gd", "extends Node\nfunc roar():\n\t$Rage.try_spend(1)\n")
	await expect(["player.tscn | Ward | This pool"])
	var level = build("Level", "Node2D", {}, [["A", player], ["B", player]])
	level.set_editable_instance(level.get_node("A"), true)
	level.get_node("A/Stats").shield = level.get_node("A/Ward")
	store("level.tscn", level)
	await expect(["level.tscn | B/Ward | This pool"])
	await clear_game()


func test_a_game_adds_its_own_and_one_that_breaks_does_not_pass():
	var parts = [
		["Stats", "CombatStats"], ["B", "Node", {}, [["Stats", "CombatStats", {team = 1}]]]
	]
	store("a.tscn", build("A", "Node", {}, parts))
	var own_check = FileAccess.get_file_as_string(OWN_CHECK)
	store("teams.gd", own_check)
	await expect(["a.tscn | Stats | It has no Team."])
	store("broken.gd", own_check.replace("stats.team", "stats.defence.armour"))
	await provoke(
		expect.bind(["a.tscn | Stats | It has no Team.", "broken.gd | line 7 | Script error"])
	)
	await clear_game()
