extends CharacterBody2D

@export var walk := Vector2.ZERO

@onready var stats: CombatStats = $CombatStats


func _physics_process(_delta: float) -> void:
	velocity = walk * stats.get_speed_factor() + stats.get_knock_back()
	move_and_slide()
