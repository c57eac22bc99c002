extends Node2D
## What the stage, the crowd and the referee make of each moment of the match.

const Boxer := preload("boxer.gd")
const Choreography := preload("choreography.gd")
const Slots := preload("res://arcade/slots.gd")

@export var boxing: BoxingMatch
@export var player: Boxer
@export var opponent: Boxer
@export var choreography: Choreography
@export var impact_scene: PackedScene
## By moment.
@export var sounds: Dictionary[String, AudioStream] = {}

var _attack: BoxerAttack

@onready var _referee: AnimatedSprite2D = %Referee
@onready var _star: Sprite2D = %HeadStar


func _ready() -> void:
	Slots.report_empty(self, [&"sounds"])
	_star.position = opponent.get_place() + Vector2.UP * boxing.opponent.height


func play(moment: String) -> void:
	Sound.play(sounds[moment])


func _on_attack_started(attack: BoxerAttack) -> void:
	_attack = attack
	Sound.play(attack.tell_sound)


func _on_opponent_pose_changed(pose: String) -> void:
	if _attack and pose == _attack.swing_pose and Choreography.has_cue(_attack):
		play("rush" if _attack.kind == "charge" else "release")


func _on_attack_landed() -> void:
	play("hurt")
	Feel.flash(player.sprite)
	Feel.impact(9.0, 5)
	Feel.spawn(impact_scene, %Chin)


func _on_attack_avoided(_attack: BoxerAttack, defence: String) -> void:
	play("blocked" if defence == "block" else "dodge")
	Feel.impact(3.0 if defence == "block" else 0.0)


func _on_punch_landed(punch: String, _damage: int, effective: bool) -> void:
	var low := punch.ends_with("body")
	var uppercut := punch == "uppercut"
	Sound.play(sounds["uppercut" if uppercut else "hit_body" if low else "hit_face"], 0.06)
	Feel.impact(10.0 if uppercut else 3.0, 8 if uppercut else 4 if effective else 2)
	var side := Vector2(-12.0 if punch.begins_with("left") else 12.0, 0.0)
	Feel.spawn(impact_scene, _star).position = choreography.target_of(punch) + side


func _on_punch_stopped(dodged: bool) -> void:
	play("dodge" if dodged else "blocked")


func _on_star_earned() -> void:
	play("star")
	(%StarPop as AnimationPlayer).play(&"pop")


func _on_tired_changed(tired: bool) -> void:
	player.show_tired(tired)
	if tired:
		play("tired")


func _on_count_changed(count: int) -> void:
	(%Count as Control).visible = count > 0
	(%CountNumber as Label).text = str(count)
	if count > 0:
		play("count")


func _on_phase_changed(phase: String) -> void:
	var stopped := phase in ["count", "ended"]
	(%Crowd as AnimatedSprite2D).play(&"cheer" if stopped else &"idle")
	_referee.play({"count": &"count", "ended": &"wave_off"}.get(phase, &"idle"))
	if stopped:
		play("cheer")


func _on_knocked_down() -> void:
	play("knockdown")
	Feel.impact(12.0, 12)


func _on_match_ended(winner: String, _method: String) -> void:
	play("bell")
	(%Confetti as CPUParticles2D).emitting = winner == "player"


func _on_player_stamina_changed(stamina: int) -> void:
	if boxing.phase == "interval" and stamina % 4 == 0:
		play("coach")
