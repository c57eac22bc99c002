extends Node2D


func _enter_tree() -> void:
	$StatsSynchronizer.set_multiplayer_authority(MultiplayerPeer.TARGET_PEER_SERVER)
	($CombatStats as CombatStats).replica = not multiplayer.is_server()
