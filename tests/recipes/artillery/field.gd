extends Node2D

@onready var duel: ArtilleryMatch = $"../ArtilleryMatch"


func _process(_delta: float) -> void:
	queue_redraw()


func _draw() -> void:
	if duel.phase == "ready":
		return
	var ground := duel.get_terrain()
	ground.append_array([Vector2(1920, 1200), Vector2(0, 1200)])
	draw_colored_polygon(ground, Color.DARK_OLIVE_GREEN)
	for side: int in 2:
		var color := Color.GOLD if side == duel.turn else Color.GRAY
		draw_circle(duel.get_tank_position(side), 40.0, color)
	for shell: Vector2 in duel.get_shell_positions():
		draw_circle(shell, 8.0, Color.WHITE)
