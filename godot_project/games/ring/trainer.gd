extends Control
## Prompts the right move: ahead of time in practice and against an opponent who teaches, and
## against anyone after a mistake that the player may not understand. He speaks through the
## hint box, whose children are the lessons of the first fight.

const Choreography := preload("choreography.gd")
## These lessons are learnt once the player has done them a few times, and the others at once.
const REPEATED: Array[String] = ["Dodge", "Counter", "Body", "Face"]
const REPEATS := 3
## He explains a plain blow once it has landed this often.
const HITS_BEFORE_ADVICE := 2
const ADVICE_SECONDS := 3.5

@export var boxing: BoxingMatch

## In practice, he prompts every attack.
var is_drilling := false

var _done: Dictionary[String, int] = {}
var _lesson := ""
var _line := ""
var _attack: BoxerAttack
var _hits: Dictionary[BoxerAttack, int] = {}
## The attacks that he will explain as they next begin.
var _owed: Dictionary[BoxerAttack, bool] = {}
var _advice := ""
## Whether the advice is about one attack, and so would mislead during the next.
var _is_about_attack := false
var _advice_seconds := 0.0

@onready var _hints: ArcadeHints = %Hints


func _ready() -> void:
	set_process(boxing != null)
	if boxing:
		boxing.attack_started.connect(_on_attack_started)
		boxing.attack_avoided.connect(_on_attack_avoided)
		boxing.punch_landed.connect(_on_punch_landed)
		boxing.knocked_down.connect(_on_knocked_down)
		boxing.defence_failed.connect(_on_defence_failed.unbind(1))
		boxing.habit_punished.connect(_on_habit_punished)


func _process(delta: float) -> void:
	_advice_seconds -= delta
	var is_fighting := boxing.phase == "fighting" and not boxing.is_replaying()
	var line := _line_now() if is_fighting else ""
	if line != _line:
		_line = line
		_hints.say(line)
	var lesson := _lesson_now() if is_fighting and _is_teaching() else ""
	if lesson != _lesson:
		_hints.withdraw(_lesson)
		_lesson = lesson
		if lesson:
			_hints.teach(lesson)


func _notification(what: int) -> void:
	if what == NOTIFICATION_TRANSLATION_CHANGED and is_node_ready():
		# The advice is in the last language. Any other line comes back in the next frame.
		_advice_seconds = 0.0
		_line = ""
		_hints.say("")


## The name of the lesson on what to do about [param attack].
static func lesson_for(attack: BoxerAttack) -> String:
	var lesson := "Block"
	if attack.kind == "taunt":
		var openings := {"any": "Taunt", "high": "TauntFace", "low": "TauntBody"}
		lesson = openings.get(attack.interrupt, "Wait")
	elif attack.kind != "blow":
		lesson = attack.kind.capitalize()
	elif attack.dodge_left and attack.dodge_right:
		lesson = "Dodge" if attack.flash > 0.0 else "Aside"
	elif attack.dodge_left or attack.dodge_right:
		lesson = "Left" if attack.dodge_left else "Right"
	elif attack.duck:
		lesson = "Duck"
	return lesson


## The hint box moves to the other side rather than cover a child of [param controls].
func keep_clear_of(controls: Control) -> void:
	_hints.keep_clear.assign(controls.get_children())


func _is_teaching() -> bool:
	return boxing.opponent.teaches and not is_drilling and not boxing.is_replaying()


## In practice the answer stays between tries, so that there is time to read it.
func _line_now() -> String:
	if is_drilling and _attack:
		return _explain(_attack)
	if _advice_seconds > 0.0:
		return _advice
	if boxing.is_tired():
		return _text_of("Tired")
	if _is_teaching() and _is_winding_up() and not _hints.has_node(lesson_for(_attack)):
		return _text_of(lesson_for(_attack))
	return ""


func _is_winding_up() -> bool:
	return _attack != null and boxing.opponent_pose in [_attack.tell_pose, _attack.swing_pose]


## The first that fits the moment and is not yet learnt.
func _lesson_now() -> String:
	var fitting: Array[String] = []
	if boxing.opponent_pose == "startled" or boxing.opponent_pose.begins_with("hit"):
		fitting.assign(["Uppercut", "Counter"] if boxing.stars > 0 else ["Counter"])
	elif _is_winding_up():
		fitting.append(lesson_for(_attack))
	fitting.append_array(["Dodge", "Counter"])
	if boxing.stars > 0:
		fitting.append("Uppercut")
	if _is_winding_up() and _attack.kind == "blow" and _attack.block:
		fitting.append("Guard")
	fitting.append_array(["Body", "Face", "Goal"])
	for lesson: String in fitting:
		if _hints.has_node(lesson) and not _hints.is_learnt(lesson):
			return lesson
	return ""


func _explain(attack: BoxerAttack) -> String:
	var words := PackedStringArray()
	if attack.tell_text:
		words.append(tr(attack.tell_text))
	if attack.kind == "blow" and attack.flash == 0.0 and Choreography.has_cue(attack):
		words.append(_text_of("Held"))
	elif lesson_for(attack) in ["Left", "Right", "Duck"] and attack.flash > 0.0:
		words.append(_text_of("Flash"))
	words.append(_text_of(lesson_for(attack)))
	return " ".join(words)


func _text_of(lesson: String) -> String:
	return (find_child(lesson) as Prompt).text


func _advise(words: String, is_about_attack: bool) -> void:
	_is_about_attack = is_about_attack
	_advice = words
	_advice_seconds = ADVICE_SECONDS


func _count(lesson: String) -> void:
	if not _is_teaching() or not _hints.has_node(lesson):
		return
	_done[lesson] = _done.get(lesson, 0) + 1
	if _done[lesson] >= (REPEATS if lesson in REPEATED else 1):
		_hints.finish(lesson)


func _on_attack_avoided(_avoided: BoxerAttack, defence: String) -> void:
	_count("Dodge" if defence.begins_with("dodge") else "Guard")


func _on_punch_landed(punch: String, _damage: int, effective: bool) -> void:
	if punch == "uppercut":
		_count("Uppercut")
	elif not effective:
		_count("Body" if punch.ends_with("body") else "Face")
	elif _attack:
		_count("Counter" if _attack.kind == "blow" else lesson_for(_attack))


func _on_knocked_down(who: String) -> void:
	if who == "opponent" and _lesson == "Goal":
		_count("Goal")


func _on_attack_started(attack: BoxerAttack) -> void:
	_attack = attack
	if _owed.erase(attack):
		_advise(_explain(attack), true)
	elif _is_about_attack:
		_advice_seconds = 0.0


func _on_defence_failed(attack: BoxerAttack) -> void:
	_hits[attack] = _hits.get(attack, 0) + 1
	var is_habit_told := _advice_seconds > 0.0 and _advice == _text_of("Beat")
	if not is_habit_told and (attack.kind != "blow" or _hits[attack] >= HITS_BEFORE_ADVICE):
		_advise(_explain(attack), true)
		_owed[attack] = true


## A warning ahead of a side answer is fair once. After that, the tell must do.
func _on_habit_punished(habit: String) -> void:
	if habit == "beat" or not _done.has("Side"):
		_advise(_text_of(habit.capitalize()), false)
	_done[habit.capitalize()] = 1
