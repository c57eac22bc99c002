class_name MonsterAttack
extends Resource
## One attack of a Monster: a warning, a strike and a rest.

## It begins when the hero is this close.
@export_range(0, 600, 1, "suffix:px") var trigger_range := 70.0
@export_range(0, 9999, 1, "suffix:hp") var damage := 600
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
