extends Label
## Says how much health can still be won back, and makes the hero glow while any can.

const Hints := preload("hints.gd")

@export var hero: Hero


func _ready() -> void:
	hero.stats.health_changed.connect(_on_health_changed)
	hide()


func _on_health_changed(_health: int, regenable: int, _max_health: int) -> void:
	if regenable > 0 and not visible:
		Hints.teach(self, &"Regain")
		if hero.rack.difficulty == "hard":
			Hints.teach(self, &"LoneAura")
	visible = regenable > 0
	text = tr("Win back %d!") % regenable
	(hero.get_node(^"%Glow") as CPUParticles2D).emitting = visible
