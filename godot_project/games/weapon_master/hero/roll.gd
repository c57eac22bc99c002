extends Node
## What the hero's Dodge does beside its status: the rush, the dust and the perfect dodge.

## A blow passed through it.
signal was_perfect

const Callout := preload("../hud/callout.gd")

@export_range(0, 1000, 1, "suffix:px/s") var speed := 330.0
@export var dust_scene: PackedScene
@export var perfect_scene: PackedScene

## From a roll in the air until he lands or bounces.
var is_in_air := false
var _is_perfect := false

@onready var _hero: Hero = owner


## While his Dodge is active.
func rush() -> void:
	_hero.velocity.x = _hero.facing * speed
	if is_in_air:
		_hero.velocity.y = 0.0


func _on_dodge_started() -> void:
	_hero.turn_to(_hero.wanted_heading())
	is_in_air = not _hero.is_on_floor()
	_is_perfect = false
	Feel.spawn(dust_scene, _hero).scale.x = _hero.facing


func _on_hit_resolved(result: CombatResult) -> void:
	if result.refusal != "dodged" or _is_perfect:
		return
	_is_perfect = true
	(%Perfect as Callout).call_out()
	Feel.spawn(perfect_scene, _hero)
	Feel.impact(0.0, 6)
	was_perfect.emit()
