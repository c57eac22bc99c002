class_name DamageNumber
extends Label
## One number that pops, rises, fades and frees itself.

const LARGEST := 9999

## From popping to gone.
@export_range(0.1, 5, 0.05, "suffix:s") var lifetime := 1.0
## How far it rises.
@export_range(0, 200, 1, "suffix:px") var rise := 34.0
## The theme type of a critical hit, which also ends in "!".
@export var critical_variation := &"CriticalLabel"
## The tint of healing, which also begins with "+".
@export var healing_color := Color(0.69, 0.88, 0.44)


## Call before it enters the tree. A negative amount is healing.
func describe(amount: int, critical: bool) -> void:
	var digits := str(mini(absi(amount), LARGEST))
	text = ("+" if amount < 0 else "") + digits + ("!" if critical else "")
	if critical:
		theme_type_variation = critical_variation
	if amount < 0:
		self_modulate = healing_color


func _ready() -> void:
	pivot_offset = size / 2.0
	var motion := create_tween().set_parallel().set_trans(Tween.TRANS_QUAD)
	motion.tween_property(self, "scale", Vector2.ONE, lifetime * 0.12).from(Vector2.ONE * 1.6)
	motion.tween_property(self, "position:y", -rise, lifetime).as_relative().set_ease(
		Tween.EASE_OUT
	)
	motion.tween_property(self, "modulate:a", 0.0, lifetime * 0.4).set_delay(lifetime * 0.6)
	motion.finished.connect(queue_free)
