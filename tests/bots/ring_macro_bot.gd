extends RefCounted
## Boxes by a fixed list of moves, and never tells one attack from another.
##
## A plan repeats its `loop`, a list such as "dodge 25, left 14": moves, each with the ticks to the
## next. It may also have a list for any of the CUES, which breaks in after its first wait.
## After a cue it heeds no other for `deaf` ticks.

const CUES := ["tell", "flash", "swing"]
## Each wait is up to this many ticks off.
const JITTER := 2
const STRUGGLE_SECONDS := 0.15
const ACTIONS := {
	left = ["left_punch"],
	right = ["right_punch"],
	left_face = ["aim_high", "left_punch"],
	right_face = ["aim_high", "right_punch"],
	uppercut = ["uppercut"],
	duck = ["block", "block"],
	wait = [],
}

var _boxing
var _plan
var _dice := RandomNumberGenerator.new()
var _steps = []
var _until_step := 0
var _reply = []
var _until_reply := -1
var _until_heed := 0
var _dodges := 0


func _init(boxing, plan):
	_boxing = boxing
	_plan = plan
	_dice.seed = boxing.random_seed
	boxing.attack_started.connect(func(_attack): _notice("tell"))
	boxing.attack_imminent.connect(func(_attack): _notice("flash"))
	boxing.opponent_pose_changed.connect(func(pose): _notice(pose.get_slice("_", 0)))


func play_match():
	while _boxing.phase != "ended":
		if _boxing.phase == "fighting":
			_box()
		else:
			_wait_for_the_fight()


func _notice(cue):
	if cue in CUES and cue in _plan and _until_reply < 0 and _until_heed <= 0:
		_reply = _read(_plan[cue])
		_until_reply = _reply.pop_front()[1] + _dice.randi_range(-JITTER, JITTER)
		_until_heed = _plan.get("deaf", 0)


func _read(list):
	var to_step = func(text): return [text.get_slice(" ", 0), int(text.get_slice(" ", 1))]
	return Array(list.split(", ")).map(to_step)


func _box():
	_until_reply -= 1
	_until_heed -= 1
	_until_step -= 1
	if _until_reply == 0:
		_steps = _reply
		_until_step = 0
	if _until_step <= 0:
		_steps = _steps if _steps else _read(_plan.get("loop", "wait 40"))
		var step = _steps.pop_front()
		_make(step[0])
		_until_step = step[1] + _dice.randi_range(-JITTER, JITTER)
	_boxing.advance(1.0 / 60.0)


## "dodge" follows the plan's `sides`, which are "lr" unless it says otherwise.
## "block" is held until the next move.
func _make(move):
	_boxing.release("block")
	if move == "block":
		_boxing.press("block")
		return
	var actions = ACTIONS[move] if move in ACTIONS else [_next_dodge()]
	actions.map(_boxing.press)
	actions.map(_boxing.release)


func _next_dodge():
	var sides = _plan.get("sides", "lr")
	_dodges += 1
	return "dodge_left" if sides[_dodges % sides.length()] == "l" else "dodge_right"


func _wait_for_the_fight():
	_steps = []
	_until_reply = -1
	if _boxing.phase == "interval":
		_boxing.press("coach")
		_boxing.advance(6.0)
		_boxing.release("coach")
		_boxing.next_round()
		return
	if _boxing.player_pose == "down" and _boxing.get_up_progress < _boxing.get_up_pace:
		_make("left")
	_boxing.advance(STRUGGLE_SECONDS)
