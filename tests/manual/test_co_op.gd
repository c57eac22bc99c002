extends "trees_case.gd"
## docs/guides/co-op.md, over ENet on this computer. Each window is a viewport with its own API.

var windows = []


## Debian's release template logs errors as any peer closes.
static func applies():
	return has_multiplayer() and OS.is_debug_build()


func level_with(more_nodes):
	var buttons = [node("Button", {name = "Host"}), node("Button", {name = "Join"})]
	var lobby = scripted(
		"VBoxContainer", "res://tests/recipes/co_op/lobby.gd", {name = "Lobby"}, buttons
	)
	var shape = node("CollisionShape2D", {shape = CircleShape2D.new()})
	var parts = [
		node("CombatStats", {team = 2}),
		node("CombatHurtbox2D", {}, [shape]),
		node(HUD + "damage_numbers.tscn"),
		node("CombatSync"),
	]
	var values = {name = "Slime", position = Vector2(400, 300)}
	var slime = scripted("Node2D", "res://tests/recipes/co_op/slime.gd", values, parts)
	return saved(node("Node2D", {name = "Level"}, [lobby, slime] + more_nodes), "level")


func level_with_heroes():
	var config = ClassDB.instantiate("SceneReplicationConfig")
	config.add_property(".:position")
	var parts = [
		node("CombatStats", {team = 1}),
		node("CombatAbility", {cooldown = 0.5, target_hit = CombatHit.new()}),
		node("CombatSync"),
		node("MultiplayerSynchronizer", {replication_config = config}),
	]
	var hero = saved(scripted("Node2D", "res://tests/recipes/co_op/hero.gd", {}, parts), "hero")
	var values = {spawn_path = ^"..", hero_scene = hero}
	var spawner = scripted("MultiplayerSpawner", "res://tests/recipes/co_op/spawner.gd", values)
	spawner.add_spawnable_scene(hero.resource_path)
	return level_with([spawner])


## The host takes any free port.
func open_window(scene, button):
	var window = make("SubViewport")
	get_tree().set_multiplayer(MultiplayerAPI.create_default_interface(), window.get_path())
	var level = run(scene, window)
	var lobby = level.get_node("Lobby")
	lobby.port = port_of(windows[0].get_child(0)) if windows else 0
	windows.append(window)
	lobby.get_node(button).pressed.emit()
	check(not lobby.visible)
	return level


func port_of(level):
	return level.multiplayer.multiplayer_peer.host.get_local_port()


func act(level, action):
	level.get_viewport().push_input(make("InputEventAction", {action = action, pressed = true}))


## The network takes real time, and the tests' frames take none.
func soon(condition, what):
	var slowly = func():
		OS.delay_msec(2)
		return condition.call()
	await until(slowly, 60.0, what)


func tidy_up():
	for window in windows:
		var path = window.get_path()
		var peer = window.multiplayer.multiplayer_peer
		window.free()
		peer.close()
		get_tree().set_multiplayer(null, path)
	await super()


func test_only_the_host_hurts_the_slime_and_both_see_it():
	var scene = level_with([])
	var host = open_window(scene, "Host")
	act(host, "ui_cancel")
	var guest = open_window(scene, "Join")
	var slime = guest.get_node("Slime/CombatStats")
	var heard = listen(slime, ["damaged"])
	await soon(func(): return slime.health == 90, "the present")
	act(guest, "ui_cancel")
	same([slime.health, heard], [90, []])
	act(host, "ui_cancel")
	await soon(func(): return slime.health == 80, "the hit")
	same([host.get_node("Slime/CombatStats").health, heard.size()], [80, 1])


func test_each_player_moves_a_hero_and_attacks():
	var scene = level_with_heroes()
	var host = open_window(scene, "Host")
	var guest = open_window(scene, "Join")
	var id = str(guest.multiplayer.get_unique_id())
	var slime = guest.get_node("Slime/CombatStats")
	await soon(func(): return guest.has_node("1") and guest.has_node(id), "the heroes")
	act(host, "ui_cancel")
	await soon(func(): return slime.health == 90, "the present")
	var hits = listen(slime, ["damaged"])
	act(guest, "ui_accept")
	await soon(func(): return slime.health == 80, "the guest's attack")
	act(host, "ui_accept")
	await soon(func(): return slime.health == 70, "the host's attack")
	same(hits.map(func(hit): return str(hit[2].name)), [id, "1"])
	await hold(KEY_RIGHT, 10)
	await soon(func(): return host.get_node(id).position.x > 20.0, "the guest's walk")
	guest.multiplayer.multiplayer_peer.close()
	guest.multiplayer.multiplayer_peer = ClassDB.instantiate("OfflineMultiplayerPeer")
	await soon(func(): return not host.has_node(id), "the guest's leaving")
