extends RichTextLabel

@export var fighters: Array[CombatStats]


func _ready() -> void:
	for stats: CombatStats in fighters:
		stats.hit_resolved.connect(_on_hit_resolved)


func _on_hit_resolved(result: CombatResult) -> void:
	add_text("%s: %s\n" % [result.target.get_parent().name, result.explain()])
