class_name CombatSwing
extends Resource
## One swing of a weapon. Its factors multiply the weapon's own numbers.

@export_range(0, 10, 0.05, "suffix:x") var damage := 1.0
@export_range(0.1, 5, 0.05, "suffix:x") var reach := 1.0
@export_range(0.1, 5, 0.05, "suffix:x") var swing_seconds := 1.0
@export_range(0, 10, 0.05, "suffix:x") var knock_back := 1.0
## From the press to the blow.
@export_range(0, 1, 0.01, "suffix:s") var delay := 0.03
## How far above the hero's feet it reaches.
@export_range(0, 200, 1, "suffix:px") var height := 60.0
@export var hits_behind := false
## 0 is any number.
@export_range(0, 20, 1) var max_targets := 0
## The hero's speed as it begins, as he faces right.
@export var lunge := Vector2.ZERO
## The blow waits until he lands.
@export var strikes_on_landing := false
## The name of a CombatAbility under the hero's Hand. The blow uses it, if he can.
@export var ability: StringName
@export_group("Looks")
## An animation of the Arm's Motion.
@export var motion := &"arc"
## An animation of the Arm's Slash.
@export var trail := &"arc"
## An animation of the hero's Sprite.
@export var pose := &"attack"
## The weapon points at a target overhead.
@export var points_upward := false
@export_range(0, 20, 1, "suffix:px") var shake := 0.0
