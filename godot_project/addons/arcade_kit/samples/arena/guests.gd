extends MultiplayerSpawner
## Gives each guest a hero, which he moves himself. The host has the one in the scene.

const ArenaHero := preload("hero.gd")

@export var hero_scene: PackedScene
## A Marker2D for each guest, with the name and the colour of his hero.
@export var seats: Node


func _ready() -> void:
	spawn_function = _make_hero
	multiplayer.peer_connected.connect(_on_peer_connected)
	multiplayer.peer_disconnected.connect(_on_peer_disconnected)


func get_heroes() -> Array[ArenaHero]:
	var heroes: Array[ArenaHero] = []
	for seat: Node in seats.get_children():
		var hero: ArenaHero = get_node(spawn_path).get_node_or_null(NodePath(seat.name))
		if hero and not hero.is_queued_for_deletion():
			heroes.append(hero)
	return heroes


func _make_hero(guest: Dictionary) -> ArenaHero:
	var seat: Marker2D = seats.get_node(NodePath(guest.seat))
	var hero: ArenaHero = hero_scene.instantiate()
	hero.name = seat.name
	hero.position = seat.position
	hero.set_multiplayer_authority(guest.peer)
	(hero.get_node("Sprite") as CanvasItem).modulate = seat.modulate
	# The host's hero brings the keys already.
	hero.get_node("SampleKeys").free()
	return hero


func _on_peer_connected(peer: int) -> void:
	if not multiplayer.is_server():
		return
	for seat: Node in seats.get_children():
		if not get_node(spawn_path).has_node(NodePath(seat.name)):
			spawn({seat = seat.name, peer = peer})
			return


func _on_peer_disconnected(peer: int) -> void:
	for hero: ArenaHero in get_heroes():
		if multiplayer.is_server() and hero.get_multiplayer_authority() == peer:
			hero.free()
