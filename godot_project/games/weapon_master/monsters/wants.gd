extends Node2D
## Shows the weapon that a monster is weakest to while another is in hand, and says why a blow
## glanced off.

## Only one excuse shows at a time, however many monsters a swing meets.
const EXCUSING := &"excusing"
const EXCUSE_SECONDS := 1.3

var _rack: WeaponRack
var _weapon: Weapon

@onready var _monster: Monster = owner
@onready var _bubble: Sprite2D = %Bubble
@onready var _excuse: Label = %Excuse


func _notification(what: int) -> void:
	if what == NOTIFICATION_TRANSLATION_CHANGED and is_node_ready():
		_excuse.hide()


func watch(rack: WeaponRack) -> void:
	_rack = rack
	rack.weapon_changed.connect(refresh.unbind(1))
	refresh()


func refresh() -> void:
	_weapon = _find_best_weapon()
	var is_awake := _monster.state not in [Monster.State.ASLEEP, Monster.State.DEAD]
	_bubble.visible = is_awake and _weapon != null and _weapon != _rack.get_current_weapon()
	if _bubble.visible:
		(%WantedIcon as Sprite2D).texture = _weapon.icon


func explain() -> void:
	if _weapon == null or get_tree().has_group(EXCUSING):
		return
	_excuse.text = tr("%s Use the %s.") % [tr(_monster.excuse), tr(_weapon.display_name)]
	_excuse.show()
	add_to_group(EXCUSING)
	await Feel.wait(self, EXCUSE_SECONDS)
	_excuse.hide()
	remove_from_group(EXCUSING)


func _find_best_weapon() -> Weapon:
	var defence := _monster.stats.defence
	if _rack == null or defence == null:
		return null
	var best: Weapon
	var lowest := 0.0
	for slot: int in _rack.get_weapon_count():
		var weapon := _rack.get_weapon(slot)
		var resistance: float = defence.resistances.get(weapon.type, 0.0)
		var wins_tie := best != null and resistance == lowest and slot == _rack.selected
		if resistance < lowest or wins_tie:
			best = weapon
			lowest = resistance
	return best
