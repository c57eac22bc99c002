extends RefCounted
## What is seen and heard as a monster arrives, is hit and dies.

const FADE_SECONDS := 0.3


static func arrive(monster: Monster, seconds: float) -> void:
	Sound.play(monster.sounds.get("summon"))
	_spawn_on(monster, monster.poof_scene)
	monster.create_tween().tween_property(monster, "modulate:a", 1.0, seconds).from(0.0)


static func hit(monster: Monster, is_critical: bool) -> void:
	Sound.play(monster.sounds["critical" if is_critical else "hit"], 0.1)
	# A white flash at every stab would hide a boss's warnings.
	Feel.flash(monster.get_node(^"%Sprite"), monster is CombatBoss)
	Feel.impact(4.0 if is_critical else 1.5, 3 if is_critical else 1)
	_spawn_on(monster, monster.spark_scene)


## Frees it at the end.
static func fade_out(monster: Monster) -> void:
	var fading := monster.create_tween()
	fading.tween_property(monster, "modulate:a", 0.0, FADE_SECONDS)
	fading.tween_callback(monster.queue_free)


static func _spawn_on(monster: Monster, scene: PackedScene) -> void:
	Feel.spawn(scene, monster, monster.hurt_box().get_center() - monster.global_position)
