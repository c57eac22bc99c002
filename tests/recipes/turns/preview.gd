extends Label

@export var move: CombatAbility
@export var target: CombatStats


func _process(_delta: float) -> void:
	var damage := target.preview_hit(move.target_hit, move.stats)
	text = "%s: %d to %d" % [move.name, damage.x, damage.y]
