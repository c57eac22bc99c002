extends Node2D

@onready var ladder: ArtilleryLadder = $ArtilleryLadder
@onready var gunner: ArtilleryGunner = $ArtilleryGunner
@onready var fight: Button = $Fight


func _ready() -> void:
	ladder.duel.round_ended.connect(ladder.end_round.unbind(1))
	ladder.phase_changed.connect(_on_phase_changed)
	fight.pressed.connect(_on_fight_pressed)
	ladder.start()


func _on_phase_changed(phase: String) -> void:
	fight.visible = phase == "shop"


func _on_fight_pressed() -> void:
	gunner.rival = ladder.get_rival()
	ladder.begin_round()
