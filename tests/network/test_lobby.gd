extends TestCase
## The arena's Host and Join, when they fail.

const LOOPBACK := "127.0.0.1"

var arena
var lobby
## It holds a port, and never answers.
var silent = PacketPeerUDP.new()


## Debian's release template logs errors as any peer closes.
static func applies():
	return has_multiplayer() and OS.is_debug_build()


func enter():
	silent.bind(0, LOOPBACK)
	arena = await open("res://addons/arcade_kit/samples/arena/arena.tscn")
	lobby = arena.get_node("%Lobby")
	lobby.port = silent.get_local_port()
	lobby.bind_address = LOOPBACK


func news():
	return arena.get_node("%News").text


func test_a_port_that_is_in_use_is_named():
	await enter()
	await provoke(lobby.host)
	same([news(), lobby.is_online()], ["Port %d is in use" % lobby.port, false])


func test_with_no_answer_it_says_so_and_plays_on():
	await enter()
	var hero = arena.get_node("Fighters/Hero")
	lobby.join(" %s " % LOOPBACK)
	await frames(2)
	check(hero.stats.replica and lobby.get_node("%Leave").visible)
	await until(func(): return "No host there" in news())
	await frames(2)
	Hands.type(KEY_X)
	await frames(2)
	check(hero.get_node("Mana").value < 80.0 and lobby.get_node("%Join").visible)


func test_a_host_neither_saves_nor_loads_and_leaving_the_scene_ends_his_server():
	await enter()
	lobby.port = 0
	lobby.host()
	Hands.type(KEY_S)
	await frames(2)
	check(news().begins_with("Hosting") and not FileAccess.file_exists(arena.SAVE_PATH))
	get_tree().unload_current_scene()
	check(multiplayer.multiplayer_peer.is_class("OfflineMultiplayerPeer"))
