@tool
@icon("../icons/WeaponSwap.svg")
class_name WeaponSwap
extends HBoxContainer
## Shows the weapons of a [WeaponRack], and selects the one that the player taps.
##
## Each child that is a [TouchButton] is one weapon's slot, usually an instance of
## [code]weapon_slot.tscn[/code]. A slot's child named [code]Selected[/code] is visible for the
## current weapon, and its child named [code]Aura[/code] for a weapon with the life steal aura.
## [br][br]
## If the rack has more weapons than there are slots, the last slot is duplicated. If there is no
## slot, [code]weapon_slot.tscn[/code] is used.

const _ADVICE := preload("../support/advice.gd")
const _SOURCE_LINK := preload("../support/source_link.gd")
const _SLOT_SCENE := "res://addons/arcade_kit/hud/weapon_slot.tscn"

## The rack whose weapons are shown. You can change it at any time. If it is cleared or freed, the
## slots hide.
@export var rack: WeaponRack:
	get:
		return _rack_link.source
	set(value):
		_rack_link.source = value
## The tint of the weapons that are not selected.
@export var resting_color := Color(0.75, 0.75, 0.8):
	set(value):
		resting_color = value
		_refresh()

var _rack_link := _SOURCE_LINK.new(
	self, {&"weapon_changed": _refresh.unbind(1), &"auras_changed": _refresh}, _refresh
)


func _notification(what: int) -> void:
	if what == NOTIFICATION_POST_ENTER_TREE:
		_refresh()


func _get_configuration_warnings() -> PackedStringArray:
	return _ADVICE.on_source(self, "rack", "WeaponRack")


func _refresh() -> void:
	if not _rack_link.was_set or not _rack_link.is_live():
		return
	var weapon_count := rack.get_weapon_count() if rack else 0
	for missing: int in weapon_count - _find_slots().size():
		add_child(_make_slot())
	var slots := _find_slots()
	for index: int in slots.size():
		slots[index].visible = index < weapon_count
		if index < weapon_count:
			_fill_slot(slots[index], index)


func _find_slots() -> Array[TouchButton]:
	var slots: Array[TouchButton] = []
	for child: Node in get_children():
		if child is TouchButton:
			slots.append(child)
	return slots


func _make_slot() -> Node:
	var slots := _find_slots()
	if slots.is_empty():
		return (load(_SLOT_SCENE) as PackedScene).instantiate()
	return slots[-1].duplicate(DUPLICATE_USE_INSTANTIATION | DUPLICATE_SCRIPTS)


func _fill_slot(slot: TouchButton, index: int) -> void:
	var in_hand := index == rack.selected
	slot.icon = rack.get_weapon(index).icon
	slot.modulate = Color.WHITE if in_hand else resting_color
	_show_mark(slot, ^"Selected", in_hand)
	_show_mark(slot, ^"Aura", rack.has_aura(index))
	if not slot.pressed.is_connected(_select_slot):
		slot.pressed.connect(_select_slot.bind(slot))


func _show_mark(slot: TouchButton, path: NodePath, applies: bool) -> void:
	var mark := slot.get_node_or_null(path) as CanvasItem
	if mark:
		mark.visible = applies


func _select_slot(slot: TouchButton) -> void:
	if rack:
		rack.select(_find_slots().find(slot))
