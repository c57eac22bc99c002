extends Label
## Says how much health can still be won back, and makes the hero glow while any can.

@export var hero: Hero


func _ready() -> void:
	hero.stats.health_changed.connect(_on_health_changed)
	hide()


func _on_health_changed(_health: int, regenable: int, _max_health: int) -> void:
	visible = regenable > 0
	text = tr("Win back %d!") % regenable
	(hero.get_node(^"%Glow") as CPUParticles2D).emitting = visible
