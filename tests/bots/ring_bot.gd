extends Node
## Boxes through input actions. It has heard the coach, and answers each flash 250 ms late.

const REACTION_FRAMES := 15

var _calm_frames := 0
var _thrown := 0
var _attack

@onready var boxing = get_parent().boxing


func _ready():
	boxing.attack_imminent.connect(defend)


func defend(attack):
	for frame in REACTION_FRAMES:
		await get_tree().physics_frame
	if attack.dodge_left:
		Hands.tap("ring_dodge_left")
	elif attack.duck:
		Hands.tap("ring_block")
		Hands.tap("ring_block")
	else:
		Hands.action("ring_block", true)
	_attack = attack
	_thrown = 0


func _physics_process(_delta):
	var pose = boxing.opponent_pose
	var free = boxing.player_pose in ["idle", "block"]
	if _attack and pose != _attack.strike_pose and pose != _attack.tell_pose:
		Hands.action("ring_block", false)
	_calm_frames = _calm_frames + 1 if pose.begins_with("guard") else 0
	if boxing.player_pose == "down" and Engine.get_physics_frames() % 22 == 0:
		Hands.tap("ring_left_punch")
	elif (
		free
		and _attack
		and _thrown < _attack.opening_hits
		and pose in ["startled", "tired", "hit_low"]
	):
		_thrown += 1
		Hands.tap(
			(
				"ring_uppercut"
				if boxing.stars > 0 and _thrown == _attack.opening_hits
				else "ring_left_punch"
			)
		)
	elif _calm_frames % 200 == 199:
		Hands.tap("ring_right_punch")
