extends Node
## Poses and moves both boxers, so that every glove meets its target.

const Boxer := preload("boxer.gd")
## A shorter swing is part of the blow, and no cue to move.
const SHORTEST_CUE_SECONDS := 0.25
const FALL_SECONDS := 0.6
const RISE_SECONDS := 0.4
## How long the player holds the punch that floored the opponent.
const FOLLOW_THROUGH_SECONDS := 0.05

@export var boxing: BoxingMatch
@export var player: Boxer
@export var opponent: Boxer
## How far the opponent comes forward with a blow, and how far he backs off for a charge.
@export var strike_step := Vector2(0, 32)
@export var charge_step := Vector2(0, -28)
## How far above his feet the player's glove ends, in a body blow and in a punch to the face.
@export_range(0, 400, 1, "suffix:px") var body_reach := 110.0
@export_range(0, 400, 1, "suffix:px") var face_reach := 171.0

var _attack: BoxerAttack


func _ready() -> void:
	opponent.wear(boxing.opponent.frames)
	opponent.show_pose(boxing.opponent_pose)
	player.steps = player.steps.duplicate()
	for punch: String in ["left_body", "right_body", "left_face", "right_face", "uppercut"]:
		var reach := body_reach if punch.ends_with("body") else face_reach
		player.steps[punch] = target_of(punch) - (player.get_place() + Vector2.UP * reach)


static func has_cue(attack: BoxerAttack) -> bool:
	return attack.swing >= SHORTEST_CUE_SECONDS


## Where on the stage a punch lands.
func target_of(punch: String) -> Vector2:
	var is_low := punch.ends_with("body")
	var height := boxing.opponent.height * (0.35 if is_low else 0.7)
	var frames := boxing.opponent.frames
	if frames:
		height = frames.get_meta(&"belly_height" if is_low else &"face_height", height)
	return opponent.get_place() + Vector2.UP * height


func walk_in(seconds: float) -> void:
	opponent.show_pose("walk_in", 0.0)
	opponent.step_to(Vector2.ZERO, seconds)


func square_up() -> void:
	opponent.show_pose(boxing.opponent_pose)


func _on_opponent_pose_changed(pose: String) -> void:
	if _attack and pose == _attack.strike_pose:
		opponent.show_pose(pose)
		opponent.step_to(strike_step, 0.0)
	elif _attack and pose == _attack.swing_pose:
		opponent.show_pose(pose)
		opponent.step_to(strike_step, _attack.swing)
	elif boxing.player_pose == "down" and pose.begins_with("guard") and opponent.has_pose("taunt"):
		opponent.show_pose("taunt")
	else:
		var seconds := {"down": FALL_SECONDS, "rising": RISE_SECONDS}
		opponent.show_pose(pose, seconds.get(pose, Boxer.STEP_SECONDS))


func _on_attack_started(attack: BoxerAttack) -> void:
	_attack = attack
	opponent.show_pose(attack.tell_pose)
	if attack.kind == "charge":
		opponent.step_to(charge_step, 0.25)


## A punch jolts him back at once. A second one in the same place changes no pose, but must show.
func _on_punch_landed() -> void:
	if boxing.opponent_pose.begins_with("hit"):
		opponent.show_pose(boxing.opponent_pose, 0.0)


func _on_knocked_down(who: String) -> void:
	if who == "opponent":
		await Feel.wait(self, FOLLOW_THROUGH_SECONDS)
		if boxing.phase == "count":
			player.show_pose("idle")


## Ends the taunt over a floored player.
func _on_got_up(who: String) -> void:
	if who == "player":
		square_up()
