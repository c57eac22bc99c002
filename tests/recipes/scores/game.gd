extends Node2D

const PATH := "user://high_scores.json"

@onready var scoreboard: Scoreboard = $Scoreboard
@onready var combo: ComboMeter = $Player/ComboMeter
@onready var lives: Lives = $Player/Lives
@onready var high_scores: HighScores = $HighScores


func _ready() -> void:
	high_scores.load_from(PATH)
	lives.life_lost.connect(($Player/CombatStats as CombatStats).revive)
	lives.game_over.connect(_on_game_over)


func on_enemy_hit() -> void:
	combo.register_hit()
	scoreboard.add_points(combo.boost(100))


func _on_game_over() -> void:
	high_scores.submit("arcade", scoreboard.score, "Player 1")
	high_scores.save_to(PATH)
