extends CombatSpace2D
## Flies the hero's shots, and gives the sights and sounds of his abilities and triggers.

const Slots := preload("res://arcade/slots.gd")

## By the id of a projectile.
@export var launch_sounds: Dictionary[StringName, AudioStream] = {}
## Shown on whoever takes a hit of that type from him.
@export var hit_scenes: Dictionary[StringName, PackedScene] = {}
## Shown where a shot ends without a hit.
@export var end_scene: PackedScene
@export var cinders_scene: PackedScene

@onready var _hero: Node2D = owner


func _ready() -> void:
	Slots.report_empty(self, [&"launch_sounds", &"hit_scenes"])


func _show(scene: PackedScene, place: Vector2) -> void:
	Feel.spawn(scene, _hero, place - _hero.global_position)


func _on_launched(projectile: CombatProjectile, _place: Vector2) -> void:
	Sound.play(launch_sounds.get(projectile.id), 0.08)


func _on_ended(place: Vector2, reason: String) -> void:
	if reason != "hit":
		_show(end_scene, place)


func _on_hit_dealt(result: CombatResult) -> void:
	if result.lost > 0 and hit_scenes.has(result.hit.type):
		var monster := result.target.get_parent() as Monster
		_show(
			hit_scenes[result.hit.type],
			monster.hurt_box().get_center() if monster else result.position
		)


func _on_cinders_fired() -> void:
	_show(cinders_scene, _hero.global_position)
