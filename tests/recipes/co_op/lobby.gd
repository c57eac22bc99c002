extends VBoxContainer

signal hosted

@export var address := "127.0.0.1"
@export var port := 24680


func _ready() -> void:
	($Host as Button).pressed.connect(host)
	($Join as Button).pressed.connect(join)


func host() -> void:
	var peer := ENetMultiplayerPeer.new()
	if peer.create_server(port) == OK:
		multiplayer.multiplayer_peer = peer
		hide()
		hosted.emit()


func join() -> void:
	var peer := ENetMultiplayerPeer.new()
	if peer.create_client(address, port) == OK:
		multiplayer.multiplayer_peer = peer
		hide()
