@tool
@icon("../icons/CombatHealthBar.svg")
class_name CombatHealthBar
extends "../support/source_bar.gd"
## A thin bar for the health of a [CombatStats], which hides while that is full.
##
## Under a [Node2D] or a [Node3D] it stays upright over that node, and its position counts in pixels
## from there. Under a Node3D, [code]height[/code] raises that point.

## The stats to show. When empty, those of the creature that it is a part of.
@export var stats: CombatStats:
	get:
		return _stats_link.source
	set(value):
		_stats_link.source = value
## On, it shows only for the living who are hurt. Off, [member CanvasItem.visible] is left to you.
@export var hides_when_full := true:
	set(value):
		hides_when_full = value
		_refresh_bar()

var _stats_link := _link_source(
	"stats", "CombatStats", CombatStats._find_for, {&"health_changed": _refresh_bar.unbind(3)}
)


func _show_source() -> bool:
	max_value = stats.max_health
	value = stats.health
	return stats.health > 0 and stats.health < stats.max_health
