extends Node2D
## The flash before a blow, as a sound and as a mark that stays until the wind-up is over.

const Boxer := preload("boxer.gd")

@export var boxing: BoxingMatch
@export var opponent: Boxer
@export var sound: AudioStream

var _attack: BoxerAttack


func _ready() -> void:
	hide()
	if boxing:
		position = opponent.get_place() + Vector2.UP * boxing.opponent.height
		boxing.attack_imminent.connect(_on_attack_imminent)
		boxing.opponent_pose_changed.connect(_on_opponent_pose_changed)
		boxing.attack_started.connect(hide.unbind(1))
		boxing.phase_changed.connect(hide.unbind(1))


func _on_attack_imminent(attack: BoxerAttack) -> void:
	_attack = attack
	Feel.flash(opponent.sprite)
	Sound.play(sound)
	show()


func _on_opponent_pose_changed(pose: String) -> void:
	if visible and pose not in [_attack.tell_pose, _attack.swing_pose]:
		hide()
