extends Timer

@export var stats: CombatStats


func _ready() -> void:
	stats.hit_filter = _allows


func _unhandled_input(event: InputEvent) -> void:
	if event.is_action_pressed("ui_cancel"):
		start(0.3)


func _allows(hit: CombatHit, _source: Variant) -> bool:
	return is_stopped() or hit.lasting or hit.heals
