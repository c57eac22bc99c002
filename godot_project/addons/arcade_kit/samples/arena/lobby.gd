extends Control
## The buttons Host and Join. It only makes and ends the connection.

## It has gone online or offline, or has something to tell.
signal changed(news: String)

const MAX_GUESTS := 3

@export_range(0, 65535) var port := 24_680
## Where a host listens. "*" is every network of this computer.
@export var bind_address := "*"

var _peer: ENetMultiplayerPeer

@onready var _address: LineEdit = %Address
@onready var _patience: Timer = $Patience


func _ready() -> void:
	# A browser has no ENet. There, use a WebSocketMultiplayerPeer.
	visible = not OS.has_feature("web")
	multiplayer.connected_to_server.connect(_patience.stop)
	multiplayer.connection_failed.connect(_on_no_answer, CONNECT_DEFERRED)
	multiplayer.server_disconnected.connect(leave.bind("The host has left"), CONNECT_DEFERRED)


func _exit_tree() -> void:
	_disconnect()


func is_online() -> bool:
	return _peer != null


func host() -> void:
	var peer := ENetMultiplayerPeer.new()
	peer.set_bind_ip(bind_address)
	if peer.create_server(port, MAX_GUESTS) == OK:
		_go_online(peer, "Hosting on port %d" % peer.host.get_local_port())
	else:
		changed.emit("Port %d is in use" % port)


## A port may follow the address, after a colon.
func join(address: String) -> void:
	var parts := address.strip_edges().split(":")
	var has_port := parts.size() == 2
	var host_name := parts[0] if has_port else address.strip_edges()
	var peer := ENetMultiplayerPeer.new()
	if peer.create_client(host_name, parts[1].to_int() if has_port else port) == OK:
		_patience.start()
		_go_online(peer, "Calling the host")
	else:
		changed.emit("That is no address")


func leave(news := "You play alone") -> void:
	if is_online():
		_disconnect()
		_show_buttons()
		changed.emit(news)


func _go_online(peer: ENetMultiplayerPeer, news: String) -> void:
	_peer = peer
	multiplayer.multiplayer_peer = peer
	_show_buttons()
	changed.emit(news)


func _disconnect() -> void:
	if is_online():
		_patience.stop()
		multiplayer.multiplayer_peer = OfflineMultiplayerPeer.new()
		_peer.close()
		_peer = null


func _show_buttons() -> void:
	(%Question as Control).hide()
	(%Host as Control).visible = not is_online()
	(%Join as Control).visible = not is_online()
	(%Leave as Control).visible = is_online()


func _ask_for_address() -> void:
	(%Question as Control).show()
	_address.edit()
	_address.select_all()


func _on_connect_pressed() -> void:
	join(_address.text)


func _on_no_answer() -> void:
	leave("No host there, or no seat is free")
