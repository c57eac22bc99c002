@tool
class_name MonsterAttack
extends Resource
## One attack of a Monster: a warning, a strike and a rest.

## It begins when the hero is this close.
@export_range(0, 600, 1, "suffix:px") var trigger_range := 70.0
@export_range(0, 9999, 1, "suffix:hp") var damage := 600:
	set(value):
		damage = value
		hit.amount = value
@export var windup_animation := &"windup"
@export_range(0, 5, 0.05, "suffix:s") var windup_seconds := 0.6
@export var strike_animation := &"attack"
@export_range(0, 5, 0.05, "suffix:s") var strike_seconds := 0.25
@export_range(0, 5, 0.05, "suffix:s") var rest_seconds := 0.8
## What the strike hurts, from the monster's feet as it faces right.
@export var hit_box := Rect2()
## Its speed during the strike, as it faces right.
@export var lunge := Vector2.ZERO
## A scene whose root is a Missile, thrown as the strike begins.
@export var missile: PackedScene
@export var missile_offset := Vector2.ZERO
@export var sound: AudioStream
@export_range(0, 20, 1, "suffix:px") var shake := 0.0
@export_group("Aim")
## A flier dives at where the hero stood as the warning began, and hurts only there. The length of
## [member lunge] is its speed.
@export var dives := false
## The monster keeps turning to the hero until this long before the strike. 0 is never.
@export_range(0, 5, 0.05, "suffix:s") var turns_until := 0.0
## A second missile flies the other way.
@export var both_ways := false
## A trap's scene, set down at each of [member eruption_offsets] from the hero as the strike begins.
@export var eruption: PackedScene
@export var eruption_offsets: Array[float] = [0.0]

## What its strike, its missiles and its eruptions deal.
var hit := CombatHit.new()


func _init() -> void:
	hit.amount = damage
