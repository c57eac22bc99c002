extends AnimatedSprite2D

@onready var boxing: BoxingMatch = $"../BoxingMatch"


func _ready() -> void:
	boxing.opponent_pose_changed.connect(play)
	boxing.attack_imminent.connect(_flash.unbind(1))


func _flash() -> void:
	modulate = Color.YELLOW
	create_tween().tween_property(self, "modulate", Color.WHITE, 0.2)
