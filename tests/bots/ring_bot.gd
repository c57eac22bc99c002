extends Node
## Boxes through input actions, and learns each tell from what the screen showed 250 ms ago.
##
## It knows the poses that all boxers share. Any other is a picture without a meaning, until the bot
## has watched what follows it. It never reads the match or the profile.

const REACTION_FRAMES := 15
const SHARED_POSES := ["guard", "block", "dodge", "hit", "startled", "tired", "down", "rising"]
const OPEN_POSES := ["startled", "tired", "hit_high", "hit_low"]
## In the order in which it tries them, each with how many ticks before the blow it begins.
const REPLIES := [
	["dodge_left", 12], ["dodge_right", 12], ["duck", 12], ["block", 12], ["body", 16]
]
const PUNCH_TICKS := 17

## By the picture of a tell: when the blow came, and the reply to try. Share it between matches.
var lessons = {}

var _sights = []
## In ticks of the match, which slows for a hit.
var _clock := 0.0
## The pictures of the move under way, each with when it appeared.
var _move = []
var _reply_at := INF
var _has_replied := false
var _ready_at := 0.0
var _thrown := -1

@onready var _fight = get_parent()


func _physics_process(_delta):
	_clock += Engine.time_scale
	_sights.append(_look())
	if _sights.size() < REACTION_FRAMES + 2:
		return
	var before = _sights.pop_front()
	var seen = _sights[0]
	if seen.him != before.him:
		_notice(seen)
	if _clock >= _reply_at:
		_reply()
	elif _clock >= _ready_at:
		_take_initiative(seen)


func _look():
	return {
		at = _clock,
		him = String(_fight.get_node("Opponent").sprite.animation),
		me = String(_fight.get_node("Player").sprite.animation),
		stars = _fight.get_node("StageHud/%StarCount").text.to_int(),
	}


func _notice(seen):
	if seen.him.get_slice("_", 0) in SHARED_POSES or seen.me == "down":
		_see_move_end(seen)
		return
	_move.append(seen)
	_thrown = -1
	var lesson = lessons.get(_move[0].him)
	if _move.size() == 3:
		_see_blow(seen)
	elif lesson and _move.size() == lesson.cue + 1:
		_reply_at = seen.at + lesson.wait - REPLIES[lesson.reply][1]


## The third picture of a move is its blow.
func _see_blow(seen):
	_reply_at = INF
	var tell = _move[0].him
	if not lessons.has(tell):
		var cue = 1 if seen.at - _move[1].at > REACTION_FRAMES + 10 else 0
		lessons[tell] = {cue = cue, wait = seen.at - _move[cue].at, reply = 0}
	elif seen.me == "hit" and _has_replied:
		lessons[tell].reply = (lessons[tell].reply + 1) % REPLIES.size()
	elif seen.me in ["dodge_left", "dodge_right", "duck"]:
		_begin_combo()


func _see_move_end(seen):
	if _move:
		Hands.action("ring_block", false)
	if _move.size() == 2 and seen.me == "down":
		_move.append(seen)
		_see_blow(seen.merged({me = "hit"}, true))
	_move = []
	_reply_at = INF
	_has_replied = false
	if seen.him not in OPEN_POSES:
		_ready_at = _clock + 70.0 if _thrown >= 0 else _ready_at
		_thrown = -1
	elif _thrown < 0 and not seen.him.begins_with("hit"):
		_begin_combo()


func _begin_combo():
	_thrown = 0
	_ready_at = _clock


func _reply():
	_reply_at = INF
	_has_replied = true
	match REPLIES[lessons[_move[0].him].reply][0]:
		"duck":
			Hands.tap("ring_block")
			Hands.tap("ring_block")
		"block":
			Hands.action("ring_block", true)
		"body":
			Hands.tap("ring_left_punch")
		var dodge:
			Hands.tap("ring_" + dodge)


func _take_initiative(seen):
	if seen.me == "down":
		Hands.tap("ring_left_punch")
		_ready_at = _clock + 26.0
	elif _thrown >= 0:
		_thrown += 1
		var finishes = seen.stars > 0 and _thrown > 1
		Hands.tap("ring_uppercut" if finishes else "ring_left_punch")
		_ready_at = _clock + PUNCH_TICKS + (20.0 if finishes else 0.0)
	elif seen.him.begins_with("guard"):
		Hands.tap("ring_right_punch")
		_ready_at = _clock + 150.0
