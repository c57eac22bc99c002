class_name DamageNumbers
extends Marker2D
## Pops a number here for each hit that a [CombatStats] takes.
##
## Put it under the target, at its upper centre-right. The numbers join the target's parent, so they
## stay where they popped and outlive it.

## The stats to watch.
@export var stats: CombatStats
## A scene whose root is a [DamageNumber].
@export var number_scene: PackedScene
## Whether healing pops a number too.
@export var shows_healing := false
## The theme type of an ordinary number; when empty, the number scene's own.
@export var variation: StringName
## The tint of damage.
@export var damage_color := Color.WHITE
## Numbers in quick succession step through these offsets, so that they do not cover each other.
@export
var scatter: Array[Vector2] = [Vector2.ZERO, Vector2(50, -8), Vector2(-6, -28), Vector2(46, -36)]
## When empty, the number scene's own theme.
@export var theme: Theme

var _popped := 0


func _ready() -> void:
	if stats:
		stats.damaged.connect(_on_damaged)
		stats.healed.connect(_on_healed)


## Pops one number. A negative amount is healing.
func pop(amount: int, critical := false) -> DamageNumber:
	var number: DamageNumber = number_scene.instantiate()
	if theme:
		number.theme = theme
	if variation:
		number.theme_type_variation = variation
	number.self_modulate = damage_color
	number.describe(amount, critical)
	var stage := get_parent().get_parent() if get_parent() is Node2D else self
	var place := global_position + (scatter[_popped % scatter.size()] if scatter else Vector2.ZERO)
	if stage is CanvasItem:
		place = (stage as CanvasItem).get_global_transform().affine_inverse() * place
	_popped += 1
	number.position += place
	stage.add_child(number)
	return number


func _on_damaged(amount: int, _source: Variant, critical: bool) -> void:
	if is_inside_tree():
		pop(amount, critical)


func _on_healed(amount: int) -> void:
	if shows_healing and is_inside_tree():
		pop(-amount)
