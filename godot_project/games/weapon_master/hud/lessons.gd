extends Node
## Chooses the hint that matters most now, and sees when it is done. Props teach their own.

## The most urgent first.
const ORDER: Array[StringName] = [
	&"Swap",
	&"Roll",
	&"OffBalance",
	&"Attack",
	&"Caught",
	&"Regain",
	&"LoneAura",
	&"Throw",
	&"Air",
	&"Move"
]
const RESTING := [Monster.State.ASLEEP, Monster.State.DEAD]

@export var hero: Hero
@export var hints: ArcadeHints

## The lessons whose moment has come in this fight.
var _raised: Dictionary[StringName, bool] = {}
var _taught := &""
var _has_run := false
var _has_jumped := false


func _ready() -> void:
	hero.caught.connect(func() -> void: _raised[&"Caught"] = true)
	hero.dodge.started.connect(_finish_shown.bind([&"Roll", &"Caught"]))
	hero.roll.was_perfect.connect(hints.finish.bind(&"Roll"))
	hero.throw.started.connect(hints.finish.bind(&"Throw"))
	hero.loadout.struck.connect(_on_struck)
	hero.loadout.life_stolen.connect(_finish_shown.bind([&"Regain", &"LoneAura"]).unbind(2))


## No hint follows the hero into the next room.
func clear() -> void:
	while hints.current_lesson():
		hints.withdraw(hints.current_lesson())
	_raised.clear()
	_taught = &""


## A few times a second.
func review() -> void:
	_watch_feet()
	var foes := get_tree().get_nodes_in_group(&"monsters").filter(_is_awake)
	if foes.is_empty():
		_raised.clear()
	else:
		_watch_fight(foes)
	var index := ORDER.find_custom(_is_due)
	var lesson := ORDER[index] if index >= 0 else &""
	if lesson != _taught:
		hints.withdraw(_taught)
		_taught = lesson
	if lesson:
		hints.teach(lesson, foes + foes.map(_bubble_of))


func _watch_feet() -> void:
	_has_run = _has_run or absf(hero.velocity.x) > 1.0
	_has_jumped = _has_jumped or hero.velocity.y < 0.0
	if _has_run and _has_jumped:
		hints.finish(&"Move")


func _watch_fight(foes: Array) -> void:
	_raised[&"Attack"] = true
	_raised[&"Air"] = hints.is_learnt(&"Swap")
	_raised[&"Throw"] = hero.stats.has_tag(&"throw")
	for foe: Monster in foes:
		if foe.state == Monster.State.WINDUP:
			_raised[&"Roll"] = true
		if foe is CombatBoss and not hero.is_held:
			_raised[&"OffBalance"] = true
		if _bubble_of(foe).visible:
			_raised[&"Swap"] = true
	if hero.stats.regenable_health > 0:
		_raised[&"Regain"] = true
		_raised[&"LoneAura"] = hero.rack.difficulty == "hard"


func _is_due(lesson: StringName) -> bool:
	return _raised.get(lesson, lesson == &"Move") and not hints.is_learnt(lesson)


func _is_awake(monster: Monster) -> bool:
	return monster.state not in RESTING


func _bubble_of(monster: Monster) -> Node2D:
	return monster.get_node(^"%Bubble")


## These are done only once the player could have read them.
func _finish_shown(lessons: Array) -> void:
	if hints.box.visible and hints.current_lesson() in lessons:
		hints.finish(hints.current_lesson())


func _on_struck(target: CombatStats, _damage: int, fit: String) -> void:
	hints.finish(&"Attack")
	if fit == "weak":
		_finish_shown([&"Swap"])
	if target.get_stacks(&"off_balance") > 0:
		_finish_shown([&"OffBalance"])
	if not hero.is_on_floor():
		hints.finish(&"Air")
