class_name WeaponSwap
extends HBoxContainer
## Shows the weapons of a [WeaponRack], and takes the one that is tapped in hand.
##
## Each child is a [code]weapon_slot.tscn[/code]. A rack with more weapons gets copies of the last.

## The weapons to show.
@export var rack: WeaponRack
## The tint of the weapons that are not in hand.
@export var resting_color := Color(0.75, 0.75, 0.8)


func _ready() -> void:
	if rack:
		rack.weapon_changed.connect(_refresh.unbind(1))
		rack.auras_changed.connect(_refresh)
		_refresh()


func _refresh() -> void:
	while get_child_count() < rack.get_weapon_count():
		add_child(get_child(-1).duplicate(DUPLICATE_USE_INSTANTIATION | DUPLICATE_SCRIPTS))
	for index: int in get_child_count():
		var slot: TouchButton = get_child(index)
		var weapon := rack.get_weapon(index)
		slot.visible = weapon != null
		slot.icon = weapon.icon if weapon else null
		slot.modulate = Color.WHITE if index == rack.selected else resting_color
		(slot.get_node("Selected") as Control).visible = index == rack.selected
		(slot.get_node("Aura") as Control).visible = rack.has_aura(index)
		if not slot.pressed.is_connected(rack.select):
			slot.pressed.connect(rack.select.bind(index))
