extends ArtilleryGunner


func _ready() -> void:
	duel.turn_started.connect(_on_turn_started)


func _on_turn_started(side: int) -> void:
	if side == 1:
		take_turn()
