extends RefCounted
## The baseline for contact damage. A hitbox runs only while it touches or waits for someone.

const Combat := preload("script_combat.gd")


class Hurtbox:
	extends Area2D
	var stats: Combat.Stats
	var multiplier := 1.0


class Hitbox:
	extends Area2D
	signal landed(stats: Combat.Stats, lost: int)

	var hit: Combat.Hit
	var attacker: Combat.Stats
	var repeat_seconds := 0.0

	var _touched: Array[Hurtbox] = []
	var _waits: Dictionary[Combat.Stats, int] = {}

	func _ready() -> void:
		set_physics_process(false)
		area_entered.connect(_on_area_entered)
		area_exited.connect(_on_area_exited)

	func _physics_process(_delta: float) -> void:
		for stats: Combat.Stats in _waits.keys():
			_waits[stats] -= 1
			if _waits[stats] == 0:
				_waits.erase(stats)
		for hurtbox: Hurtbox in _touched:
			var stats := hurtbox.stats
			if stats != attacker and not _waits.has(stats):
				_waits[stats] = roundi(repeat_seconds * Combat.TICKS)
				landed.emit(stats, stats.take_hit(hit, attacker, hurtbox.multiplier))
		if _touched.is_empty() and _waits.is_empty():
			set_physics_process(false)

	func _on_area_entered(area: Area2D) -> void:
		if area is Hurtbox:
			_touched.append(area)
			set_physics_process(true)

	func _on_area_exited(area: Area2D) -> void:
		if area is Hurtbox:
			_touched.erase(area)
