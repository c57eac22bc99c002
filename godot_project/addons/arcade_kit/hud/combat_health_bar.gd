@tool
@icon("../icons/CombatHealthBar.svg")
class_name CombatHealthBar
extends ProgressBar
## A thin bar for the health of a [CombatStats], which hides while that is full.
##
## Under a [Node2D] or a [Node3D] it stays upright over that node, and its position counts in pixels
## from there.

const _ADVICE := preload("../support/advice.gd")
const _SOURCE_BAR := preload("../support/source_bar.gd")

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
		_stats_link.refresh()
## Under a [Node3D], how far above it the position counts from.
@export_range(0, 10, 0.01, "or_greater", "suffix:m") var height := 0.0

var _stats_link := _SOURCE_BAR.new(self, &"health_changed", 3, _show_health, CombatStats._find_for)


func _notification(what: int) -> void:
	_stats_link.notice(what)


func _validate_property(property: Dictionary) -> void:
	_stats_link.store_only_if_set(property, &"stats")


func _get_configuration_warnings() -> PackedStringArray:
	return _ADVICE.on_source(self, "stats", "CombatStats", _stats_link.can_find())


func _show_health() -> bool:
	max_value = stats.max_health
	value = stats.health
	return stats.health > 0 and stats.health < stats.max_health
