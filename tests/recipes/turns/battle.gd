extends Node2D

@onready var hero: CombatStats = $Hero/CombatStats
@onready var slime: CombatStats = $Slime/CombatStats
@onready var bite: CombatAbility = $Slime/Bite
@onready var moves: VBoxContainer = $Moves


func _ready() -> void:
	for move: CombatAbility in $Hero.find_children("*", "CombatAbility"):
		var button := Button.new()
		button.text = move.name
		button.pressed.connect(_play_round.bind(move))
		moves.add_child(button)


func _play_round(move: CombatAbility) -> void:
	if not move.try_use(slime):
		return
	_end_turn($Hero)
	bite.try_use(hero)
	_end_turn($Slime)
	moves.visible = not hero.is_dead() and not slime.is_dead()


func _end_turn(fighter: Node) -> void:
	for part: Node in fighter.get_children():
		if part is CombatStats or part is CombatPool or part is CombatAbility:
			part.call("advance", 1.0)
