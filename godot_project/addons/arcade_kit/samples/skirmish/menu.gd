extends GridContainer
## The buttons of the hero whose turn it is: three moves, and a change of gear that takes no turn.

## It has the focus, or the gear has changed under it. Null if it cannot be paid for.
signal move_considered(move: SkirmishMove)
signal move_chosen(move: SkirmishMove)

const SkirmishFighter := preload("fighter.gd")
const SkirmishMove := preload("move.gd")

var _hero: SkirmishFighter
var _slot := 0

@onready var _buttons := get_children().slice(0, -1)
@onready var _gear: Button = $Gear
@onready var _hint: Label = %Hint


func _ready() -> void:
	for slot: int in _buttons.size():
		(_buttons[slot] as Button).focus_entered.connect(_consider.bind(slot))
		(_buttons[slot] as Button).pressed.connect(_choose.bind(slot))
	_gear.focus_entered.connect(_show_gear)
	_gear.pressed.connect(_change_gear)
	close()


func open(hero: SkirmishFighter) -> void:
	_hero = hero
	for slot: int in _buttons.size():
		var button: Button = _buttons[slot]
		button.visible = slot < hero.moves.size()
		if button.visible:
			var move := hero.moves[slot]
			button.text = move.title + ("\n%d mana" % move.mana if move.mana else "")
			button.icon = move.icon
			button.disabled = move.mana > hero.mana.value
	_gear.visible = not hero.loadout.get_held().is_empty()
	_gear.disabled = false
	_show_gear()
	_consider(0)
	take_focus()


func close() -> void:
	_hero = null
	_hint.text = ""
	for button: Node in get_children():
		(button as Button).disabled = true


func take_focus() -> void:
	(_buttons[_slot] as Button).grab_focus()


func _consider(slot: int) -> void:
	if _hero == null:
		return
	_slot = slot
	_hint.text = "%s: %s" % [_hero.moves[slot].title, _hero.moves[slot].description]
	move_considered.emit(null if (_buttons[slot] as Button).disabled else _hero.moves[slot])


func _choose(slot: int) -> void:
	move_chosen.emit(_hero.moves[slot])


func _show_gear() -> void:
	if _hero == null:
		return
	for held: CombatUpgrade in _hero.loadout.get_held():
		_gear.text = held.display_name + "\n(swap)"
		_gear.icon = held.icon
		_hint.text = "%s: %s" % [held.display_name, held.description]


# All of a hero's gear has one slot, so the next takes the place of the last.
func _change_gear() -> void:
	var pool := _hero.loadout.pool
	_hero.loadout.give(pool[(pool.find(_hero.loadout.get_held()[0]) + 1) % pool.size()])
	_consider(_slot)
	_show_gear()
