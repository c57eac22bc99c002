@tool
@icon("../icons/DamageNumber.svg")
class_name DamageNumber
extends Label
## One floating damage number, which appears, rises, fades and then frees itself.
##
## A [DamageNumbers] node creates these. To change how they look, make a scene with this class as
## its root, and assign it to [member DamageNumbers.number_scene].

const _ADVICE := preload("../support/advice.gd")
const _LAYOUT := preload("../support/layout.gd")
const _POP_SCALE := 1.6
# These two are shares of the lifetime.
const _POP_SHARE := 0.12
const _FADE_SHARE := 0.4

## The time from when the number appears until it is freed, in seconds.
@export_range(0.1, 5, 0.05, "suffix:s") var lifetime := 1.0
## The distance that the number rises, in pixels.
@export_range(0, 200, 1, "suffix:px") var rise := 34.0
## The theme type variation for a critical hit. Its text also ends in "!".
@export var critical_variation := &"CriticalLabel"
## The tint for healing. Its text also starts with "+".
@export var healing_color := Color(0.69, 0.88, 0.44)


func _init() -> void:
	_LAYOUT.never_mirror(self)


func _notification(what: int) -> void:
	match what:
		NOTIFICATION_ENTER_TREE:
			_LAYOUT.never_mirror(self)
		NOTIFICATION_READY when not Engine.is_editor_hint():
			_float_away()


func _get_configuration_warnings() -> PackedStringArray:
	return _ADVICE.on_container(self)


## Sets the text and the style for a hit. A negative [param amount] is healing. Call it before the
## number enters the tree.
func describe(amount: int, critical: bool) -> void:
	text = ("+" if amount < 0 else "") + str(absi(amount)) + ("!" if critical else "")
	# Digits have no direction of their own, so the signs would change sides with the language.
	if text_direction == TEXT_DIRECTION_AUTO:
		text_direction = TEXT_DIRECTION_LTR
	if critical:
		theme_type_variation = critical_variation
	if amount < 0:
		self_modulate = healing_color


func _float_away() -> void:
	pivot_offset = size / 2.0
	var motion := create_tween().set_parallel().set_trans(Tween.TRANS_QUAD)
	var popping := motion.tween_property(self, "scale", Vector2.ONE, lifetime * _POP_SHARE)
	popping.from(Vector2.ONE * _POP_SCALE)
	var rising := motion.tween_property(self, "position:y", -rise, lifetime)
	rising.as_relative().set_ease(Tween.EASE_OUT)
	var fading := motion.tween_property(self, "modulate:a", 0.0, lifetime * _FADE_SHARE)
	fading.set_delay(lifetime * (1.0 - _FADE_SHARE))
	motion.finished.connect(queue_free)
