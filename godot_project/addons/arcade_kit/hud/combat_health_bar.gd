@tool
@icon("../icons/CombatHealthBar.svg")
class_name CombatHealthBar
extends ProgressBar
## A thin bar that shows the health of a [CombatStats], and hides while the health is full.
##
## Under a [Node2D] or a [Node3D], it follows that node and stays upright. Its position is then an
## offset in pixels from that node.

const _ADVICE := preload("../support/advice.gd")
const _SOURCE_BAR := preload("../support/source_bar.gd")

## The stats whose health is shown. If empty, the [CombatStats] of the creature that this node
## belongs to is used.
@export var stats: CombatStats:
	get:
		return _stats_link.source
	set(value):
		_stats_link.source = value
## If [code]true[/code], the bar is visible only while the creature is alive and injured. If
## [code]false[/code], you control [member CanvasItem.visible] yourself.
@export var hides_when_full := true:
	set(value):
		hides_when_full = value
		_stats_link.refresh()
## Under a [Node3D], the height above that node of the point that the position is measured from.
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
