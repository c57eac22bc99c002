extends MultiplayerSpawner

@export var hero_scene: PackedScene


func _ready() -> void:
	$"../Lobby".hosted.connect(_add_hero.bind(1))
	multiplayer.peer_connected.connect(_add_hero)
	multiplayer.peer_disconnected.connect(_remove_hero)


func _add_hero(player: int) -> void:
	if multiplayer.is_server():
		var hero := hero_scene.instantiate()
		hero.name = str(player)
		get_node(spawn_path).add_child(hero)


func _remove_hero(player: int) -> void:
	if multiplayer.is_server():
		get_node(spawn_path).get_node(str(player)).queue_free()
