extends Node2D
## Passes the turn from fighter to fighter, and writes down what the kit says of each hit.

const SkirmishFighter := preload("fighter.gd")
const SkirmishMenu := preload("menu.gd")
const SkirmishMove := preload("move.gd")
const SampleSave := preload("../sample_save.gd")
const HEROES := 1

## Between one turn and the next.
@export_range(0.05, 3, 0.05, "suffix:s") var pause := 0.7

@export_storage var _actor: SkirmishFighter

var _fighters: Array[SkirmishFighter] = []
var _move: SkirmishMove

@onready var _menu: SkirmishMenu = %Menu
@onready var _save: SampleSave = $SampleSave


func _ready() -> void:
	_fighters.assign($Fighters.get_children())
	for fighter: SkirmishFighter in _fighters:
		fighter.aimed_at.connect(_act.bind(fighter))
		fighter.stats.hit_resolved.connect(_tell_of_hit.bind(fighter))
		fighter.stats.experience_earned.connect(_tell_of_experience.bind(fighter))
		fighter.levels.levelled_up.connect(_tell_of_level.bind(fighter))
	_allow_saves(false)
	_next_turn()


func _unhandled_input(event: InputEvent) -> void:
	if event.is_action_pressed(&"ui_cancel") and _fighters.any(_is_on_offer):
		_menu.take_focus()


func _next_turn() -> void:
	if _living(true).is_empty() or _living(false).is_empty():
		_show_ending()
		return
	_actor = _fighters[(_fighters.find(_actor) + 1) % _fighters.size()]
	_begin_turn()


func _begin_turn() -> void:
	if _actor.stats.is_dead():
		_next_turn()
		return
	_actor.mark_turn(true)
	if _actor.stats.has_tag(&"stun"):
		_tell("%s is stunned, and loses the turn." % _actor.name)
		_end_turn()
	elif _is_hero(_actor):
		_menu.open(_actor)
		_allow_saves(true)
	else:
		_move = _actor.moves.pick_random()
		_act(_targets().pick_random())


func _act(target: SkirmishFighter) -> void:
	_allow_saves(false)
	_menu.close()
	_hide_targets()
	($Swing as AudioStreamPlayer).play()
	await _actor.lunge()
	if _actor.mana.try_spend(_move.mana):
		target.stats.take_hit(_move.hit, _actor)
	_end_turn()


func _end_turn() -> void:
	await create_tween().tween_interval(pause).finished
	_actor.end_turn()
	_next_turn()


# A save holds no await, so it is for the moments when none is under way.
func _allow_saves(is_allowed: bool) -> void:
	_save.can_save = is_allowed
	_save.can_load = is_allowed


func _on_scene_loaded() -> void:
	for part: Control in [%Won, %Lost, %Again]:
		part.hide()
	for fighter: SkirmishFighter in _fighters:
		fighter.mark_turn(false)
	(%Log as RichTextLabel).clear()
	_menu.show()
	_allow_saves(false)
	_begin_turn()


func _show_ending() -> void:
	_save.can_load = true
	(%Won as Control).visible = _living(false).is_empty()
	(%Lost as Control).visible = not _living(false).is_empty()
	_menu.hide()
	(%Again as Control).show()
	(%Again as Control).grab_focus()


func _is_hero(fighter: SkirmishFighter) -> bool:
	return fighter.stats.team == HEROES


func _is_on_offer(fighter: SkirmishFighter) -> bool:
	return fighter.aim.visible


func _living(heroes: bool) -> Array[SkirmishFighter]:
	return _fighters.filter(
		func(each: SkirmishFighter) -> bool:
			return _is_hero(each) == heroes and not each.stats.is_dead()
	)


func _targets() -> Array[SkirmishFighter]:
	return _living(_is_hero(_actor) == _move.hit.heals)


func _show_targets(move: SkirmishMove) -> void:
	_hide_targets()
	if move == null:
		return
	_move = move
	for target: SkirmishFighter in _targets():
		target.show_preview(move.hit, _actor)


func _hide_targets() -> void:
	for fighter: SkirmishFighter in _fighters:
		fighter.aim.hide()


func _on_move_chosen(move: SkirmishMove) -> void:
	_show_targets(move)
	var targets := _targets()
	for place: int in targets.size():
		var aim := targets[place].aim
		aim.focus_neighbor_top = targets[place - 1].aim.get_path()
		aim.focus_neighbor_bottom = targets[(place + 1) % targets.size()].aim.get_path()
	targets[0].aim.grab_focus()


func _on_again_pressed() -> void:
	get_tree().reload_current_scene()


func _tell_of_hit(result: CombatResult, target: SkirmishFighter) -> void:
	var hit := result.hit
	var is_move := _move != null and hit == _move.hit
	var cause := "%s's %s" % [_actor.name, _move.title] if is_move else hit.type.capitalize()
	if hit.amount > 0 or not hit.statuses:
		_tell("%s on %s: %s" % [cause, target.name, result.explain()])
	else:
		_tell("%s gets %s." % [target.name, hit.statuses[0].id])


func _tell_of_experience(amount: int, fighter: SkirmishFighter) -> void:
	_tell("%s earns %d experience." % [fighter.name, amount])


func _tell_of_level(level: int, fighter: SkirmishFighter) -> void:
	($Cheer as AudioStreamPlayer).play()
	_tell("%s reaches level %d!" % [fighter.name, level])


func _tell(line: String) -> void:
	(%Log as RichTextLabel).add_text("\n" + line)
