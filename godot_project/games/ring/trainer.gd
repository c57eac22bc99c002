extends PanelContainer
## Prompts the right move: ahead of time in practice and against an opponent who teaches, and
## against anyone after a mistake that the player may not understand.

const Choreography := preload("choreography.gd")
## A lesson is learnt after the player has done it this often.
const REPEATS := 3
## He explains a plain blow once it has landed this often.
const HITS_BEFORE_ADVICE := 2
const ADVICE_SECONDS := 2.5

@export var boxing: BoxingMatch

## In practice, he prompts every attack.
var is_drilling := false

var _done: Dictionary[String, int] = {}
var _lesson := ""
var _attack: BoxerAttack
var _hits: Dictionary[BoxerAttack, int] = {}
## The attacks that he will explain as they next begin.
var _owed: Dictionary[BoxerAttack, bool] = {}
var _advice := ""
## Whether the advice is about one attack, and so would mislead during the next.
var _is_about_attack := false
var _advice_seconds := 0.0


func _ready() -> void:
	hide()
	set_process(boxing != null)
	if boxing:
		boxing.attack_started.connect(_on_attack_started)
		boxing.attack_avoided.connect(_count.unbind(2))
		boxing.punch_landed.connect(_count.unbind(3))
		boxing.defence_failed.connect(_on_defence_failed.unbind(1))
		boxing.habit_punished.connect(_on_habit_punished)


func _process(delta: float) -> void:
	_advice_seconds -= delta
	var words := _words_now() if boxing.phase == "fighting" and not boxing.is_replaying() else ""
	visible = not words.is_empty()
	(%Hint as Label).text = words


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


func _words_now() -> String:
	var is_winding_up := _is_winding_up()
	if is_drilling and is_winding_up:
		return _explain(_attack)
	if _advice_seconds > 0.0:
		return _advice
	if boxing.is_tired():
		return _text_of("Tired")
	if not boxing.opponent.teaches or is_drilling:
		return ""
	_lesson = _lesson_now()
	return _text_of(_lesson) if _lesson and _done.get(_lesson, 0) < REPEATS else ""


func _is_winding_up() -> bool:
	return _attack != null and boxing.opponent_pose in [_attack.tell_pose, _attack.swing_pose]


func _lesson_now() -> String:
	if boxing.opponent_pose == "startled":
		return "Uppercut" if boxing.stars > 0 else "Counter"
	if _is_winding_up():
		var lesson := lesson_for(_attack)
		var can_block := _attack.kind == "blow" and _attack.block
		return "Guard" if can_block and _done.get(lesson, 0) >= REPEATS else lesson
	return {"guard_high": "Body", "guard_low": "Face"}.get(boxing.opponent_pose, _lesson)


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
	return (%Lessons.get_node(lesson) as Prompt).text


func _advise(words: String, is_about_attack: bool) -> void:
	_is_about_attack = is_about_attack
	_advice = words
	_advice_seconds = ADVICE_SECONDS


func _count() -> void:
	_done[_lesson] = _done.get(_lesson, 0) + 1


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
