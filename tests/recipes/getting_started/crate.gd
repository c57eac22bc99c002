extends Sprite2D

@onready var stats: CombatStats = $CombatStats
@onready var hero_stats: CombatStats = $"../Hero/Stats"


func _ready() -> void:
	stats.died.connect(_on_died)


func _on_died() -> void:
	if is_instance_valid(hero_stats):
		hero_stats.heal(50)
	queue_free()
