extends MultiplayerPeerExtension
## A peer that reaches others in this process, in a fixed number of frames. It counts what it sends.

var id := 1
var delay_frames := 0
var others = {}
var sent_bytes := 0
var sent_packets := 0
var largest_packet := 0

var _status := CONNECTION_CONNECTED
var _target := 0
var _channel := 0
var _mode := TRANSFER_MODE_RELIABLE
var _on_the_way = []
var _arrived = []


## Both must be the peers of their APIs by now.
func link(server):
	others[1] = weakref(server)
	server.others[id] = weakref(self)
	server.peer_connected.emit(id)
	peer_connected.emit(1)


func _close():
	_status = CONNECTION_DISCONNECTED
	for other in others.values().map(func(each): return each.get_ref()):
		if other and id == 1:
			other._status = CONNECTION_DISCONNECTED
		elif other:
			other._disconnect_peer(id, false)
	others.clear()


func _disconnect_peer(peer, _force):
	others.erase(peer)
	var is_of_another = func(packet): return packet.from != peer
	_on_the_way = _on_the_way.filter(is_of_another)
	peer_disconnected.emit(peer)


func _put_packet_script(bytes):
	var other = others[_target].get_ref()
	var due = Engine.get_process_frames() + maxi(delay_frames, other.delay_frames)
	other._on_the_way.append(
		{from = id, bytes = bytes, channel = _channel, mode = _mode, due = due}
	)
	sent_bytes += bytes.size()
	sent_packets += 1
	largest_packet = maxi(largest_packet, bytes.size())
	return OK


func _poll():
	while _on_the_way and _on_the_way[0].due < Engine.get_process_frames():
		_arrived.append(_on_the_way.pop_front())


func _get_packet_script():
	return _arrived.pop_front().bytes


func _get_available_packet_count():
	return _arrived.size()


func _get_packet_peer():
	return _arrived[0].from


func _get_packet_channel():
	return _arrived[0].channel


func _get_packet_mode():
	return _arrived[0].mode


func _set_target_peer(peer):
	_target = peer


func _set_transfer_channel(channel):
	_channel = channel


func _set_transfer_mode(mode):
	_mode = mode


func _get_connection_status():
	return _status


func _get_unique_id():
	return id


func _is_server():
	return id == 1


func _is_server_relay_supported():
	return true
