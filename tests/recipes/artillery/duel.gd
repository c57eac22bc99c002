extends Node2D

@onready var duel: ArtilleryMatch = $ArtilleryMatch


func _ready() -> void:
	duel.round_ended.connect(duel.next_round.unbind(1))
	duel.start()
