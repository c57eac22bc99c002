@tool
extends "res://tests/editor/editor_case.gd"

const MONSTERS := "res://games/weapon_master/monsters/"


# Godot 4.6 leaks scripts at exit if a monster's scene is the first to load the game's.
func _init():
	load("res://games/weapon_master/hero/hero.gd")


func boxes_of(monster):
	return monster.get_node("Strike/AttackBoxes")


func test_each_attack_shows_on_the_side_that_the_sprite_faces_and_follows_edits():
	var knight = await edit(MONSTERS + "knight.tscn")
	var boxes = boxes_of(knight)
	var attack = knight.attacks[1]
	var was = attack.hit_box
	same(
		boxes.figures.map(func(figure): return figure.box),
		[Rect2(-60, -60, 64, 60), Rect2(-50, -40, 50, 34)]
	)
	near(boxes.figures[1].path[-1].x, -88.0, 0.01)
	var draws = listen(boxes, ["draw"])
	await frames(5)
	same(draws.size(), 0, "an idle editor draws nothing")
	attack.hit_box = Rect2(5, -20, 90, 10)
	knight.get_node("Sprite").flip_h = false
	await frames(2)
	same([boxes.figures[1].box, draws.size()], [attack.hit_box, 1])
	attack.hit_box = was
	knight.attacks.insert(0, null)
	await frames(2)
	same(boxes.figures.map(func(figure): return figure.title), ["Attack 1", "Attack 2"])
	knight.attacks.pop_front()
	EditorInterface.close_scene()


func test_missiles_and_a_second_phase_show():
	var imp = await edit(MONSTERS + "imp.tscn")
	same(boxes_of(imp).figures[0].missiles, PackedVector2Array([Vector2(-22, -26)]))
	EditorInterface.close_scene()
	var warden = await edit(MONSTERS + "warden.tscn")
	same(boxes_of(warden).figures.size(), warden.attacks.size() + warden.rage_attacks.size())
	EditorInterface.close_scene()


func test_among_many_only_the_selected_monster_shows_them_and_no_scene_stores_them():
	var room = await edit("res://tests/editor/mistakes.tscn")
	var monsters = [make(MONSTERS + "boar.tscn", {}, room), make(MONSTERS + "bat.tscn", {}, room)]
	for monster in monsters:
		monster.owner = room
	var shown = func(): return monsters.map(func(each): return boxes_of(each).figures.size())
	EditorInterface.get_selection().clear()
	await frames(2)
	same(shown.call(), [0, 0])
	EditorInterface.get_selection().add_node(monsters[1])
	await frames(2)
	same(shown.call(), [0, 1])
	var copy = monsters[1].duplicate()
	room.add_child(copy)
	same(copy.get_node("Strike").get_child_count(true), 2, "a copy has its shape and one gizmo")
	var scene = PackedScene.new()
	scene.pack(room)
	check("AttackBoxes" not in scene._bundled.names)
	EditorInterface.close_scene()


func test_an_attack_has_its_hit_in_the_editor():
	var attack = MonsterAttack.new()
	same(attack.hit.amount, 600)
	var knight = await edit(MONSTERS + "knight.tscn")
	same(knight.attacks[0].hit.amount, 1200)
	EditorInterface.close_scene()
