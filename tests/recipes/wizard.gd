extends Node2D

@export var fireball: CombatHit  # 50 of fire, which leaves a burn.


func cast_at(knight: CombatStats) -> void:
	if ($Mana as CombatPool).try_spend(25.0):
		knight.take_hit(fireball, self)
