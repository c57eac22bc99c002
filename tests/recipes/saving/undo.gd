extends Node2D

var before_turn: Dictionary


func begin_turn() -> void:
	before_turn = ($CombatStats as CombatStats).get_state()


func undo_turn() -> void:
	($CombatStats as CombatStats).set_state(before_turn)
