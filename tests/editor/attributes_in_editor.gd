@tool
extends "res://tests/editor/editor_case.gd"

const SCENE := "res://tests/editor/widget_mistakes.tscn"


func place(type, properties, parent, scene):
	var node = make(type, properties, parent)
	node.owner = scene
	return node


func modifier(attribute, properties):
	return make("CombatModifier", properties.merged({attribute = attribute}))


func hint_of(object, property):
	var is_it = func(each): return each.name == property
	return object.get_property_list().filter(is_it)[0].hint_string


func test_stats_open_on_maximum_health_team_and_defence():
	var listed = ClassDB.class_get_property_list("CombatStats", true)
	same(listed.slice(0, 3).map(func(each): return each.name), ["max_health", "team", "defence"])


func test_mistakes_with_attributes_get_a_triangle_until_they_are_mended():
	var scene = await edit(SCENE)
	var body = place("Node2D", {}, scene, scene)
	var stats = place("CombatStats", {attributes = {might = 5, grit = 1}}, body, scene)
	var circle = [modifier(&"might", {add = 1, per = &"grit"}), modifier(&"grit", {per = &"might"})]
	var levels = place("CombatLevels", {per_level = circle}, body, scene)
	var luck = make(
		"CombatUpgrade", {id = &"luck", modifiers = [modifier(&"thorns", {percent = 20})]}
	)
	var loadout = place("CombatLoadout", {pool = [luck]}, body, scene)
	var mana = place("CombatPool", {max_attribute = &"girt"}, body, scene)
	var sword = place("CombatHitbox2D", {hit = make("CombatHit")}, body, scene)
	await refused(sword.hit.set.bind("scaling", {mihgt = 1}), ["CombatHit", 'Write "might"'])
	stats.defence = make("CombatDefence")
	await refused(stats.defence.set.bind("resistances", {fire = 50}), ["write 0.5"])
	sword.update_configuration_warnings()
	var advice = {
		stats: "For 50%, write 0.5",
		levels: "circle: grit per might per grit",
		loadout: "its base is 0",
		mana: 'Write "grit"',
		sword: 'Write "might"',
	}
	await dock_refreshed()
	for node in advice:
		check(advice[node].right(18) in tooltips_of(node), tooltips_of(node))
	stats.defence.resistances = {fire = 0.5}
	circle[1].per = &""
	stats.attributes = {might = 5, grit = 1, girt = 2, mihgt = 2, thorns = 0.1}
	EditorInterface.get_inspector().property_edited.emit("attributes")
	await dock_refreshed()
	for node in advice:
		check(advice[node].right(18) not in tooltips_of(node), tooltips_of(node))
	EditorInterface.close_scene()


func test_the_inspector_suggests_the_names_in_use_also_in_scenes_that_are_not_open():
	var scene = await edit(SCENE)
	place("CombatStats", {attributes = {cunning = 1}}, scene, scene)
	var net = make("CombatStatus", {tags = [&"tangled"]})
	var closed = 'attributes = Dictionary[StringName, float]({\n&"wisdom": 1.0\n})'
	write("res://closed.tres", '[gd_resource type="Resource" format=3]\n\n[resource]\n' + closed)
	OS.delay_msec(2100)
	var suggestions = [
		[make("CombatModifier"), "attribute", ["cunning", "wisdom", "resistance.slash", "haste"]],
		[make("CombatHit"), "scaling", ["cunning"]],
		[make("CombatHit"), "type", ["slash", "fire"]],
		[make("CombatDefence"), "resistances", ["slash"]],
		[make("CombatDefence"), "immune_tags", net.tags],
	]
	for each in suggestions:
		var hint = hint_of(each[0], each[1])
		check(each[2].all(func(word): return str(word) in hint), each[1] + ": " + hint)
	DirAccess.remove_absolute("res://closed.tres")
	EditorInterface.close_scene()


func test_an_ability_warns_until_it_is_mended_and_leaves_its_hitbox_alone():
	var scene = await edit(SCENE)
	var body = place("Node3D", {}, scene, scene)
	var sword = place("CombatHitbox3D", {}, body, scene)
	var terms = {
		cost = 5.0, stamina_cost = 1, projectile = make("CombatProjectile"), hitbox = sword
	}
	var spell = place("CombatAbility", terms, body, scene)
	var said = await warning_of(spell)
	for advice in ["Set Pool", "Set Stats", "A projectile deals nothing"]:
		check(advice in said, said)
	place("CombatPool", {}, body, scene)
	place("CombatStats", {}, body, scene)
	spell.projectile.hit = make("CombatHit")
	spell.try_use()
	EditorInterface.get_inspector().property_edited.emit("hit")
	said = await warning_of(spell)
	check("Set " not in said and sword.active, said)
	same(scene.find_children("*", "CombatSpace3D", true, false).size(), 0)
	EditorInterface.close_scene()
