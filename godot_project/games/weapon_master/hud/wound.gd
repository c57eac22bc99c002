extends Label
## Says how much health can still be won back, and makes the hero glow while any can.

@export var hero: Hero

var _regenable := 0


func _ready() -> void:
	hero.stats.health_changed.connect(_on_health_changed)
	hide()


func _notification(what: int) -> void:
	if what == NOTIFICATION_TRANSLATION_CHANGED and is_node_ready():
		_show_words()


func _on_health_changed(_health: int, regenable: int, _max_health: int) -> void:
	visible = regenable > 0
	_regenable = regenable
	_show_words()
	(hero.get_node(^"%Glow") as CPUParticles2D).emitting = visible


func _show_words() -> void:
	text = tr("Win back %d!") % _regenable
