extends "res://arcade/game_menu.gd"

const Unlocks := preload("unlocks.gd")


func _ready() -> void:
	await super()
	var unlocks: Unlocks = %Unlocks
	await unlocks.open_with_questions()
	if _saved.has_run():
		unlocks.collect_saved(_saved.data)
	(%Shop as Button).text = tr("Shop: %d") % unlocks.coins


func _describe(run: Dictionary) -> String:
	return tr("Your run in %s, on %s.") % [tr(run.region), super(run)]
