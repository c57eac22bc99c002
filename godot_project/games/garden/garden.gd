extends Node2D
## The Garden: seeds its parts, and ends when its GardenGoal does.

@export var new_day_sound: AudioStream

@onready var _goal: GardenGoal = %GardenGoal


func _ready() -> void:
	var game_seed := Arcade.new_seed()
	(%Weather as Weather).random_seed = game_seed
	Arcade.dice.seed = game_seed


func _on_day_passed() -> void:
	Sound.play(new_day_sound)


func _on_ended(outcome: String) -> void:
	await Feel.wait(self, 1.0)
	var headlines := {
		"won": tr("Harvest home!"), "out_of_time": tr("Out of time"), "fainted": tr("You fainted")
	}
	var detail := tr("You brought in %d of %d pumpkins.") % [_goal.harvested, _goal.harvest_target]
	if outcome == "fainted":
		detail = tr("The nightshade got you. Keep out of its pink circle.") + "\n" + detail
	(%Results as Results).present(outcome == "won", headlines[outcome], detail, _goal.score)
