@tool
@icon("../icons/CombatPoolBar.svg")
class_name CombatPoolBar
extends ProgressBar
## A bar that shows a [CombatPool], such as mana, a shield or a cooldown.
##
## Under a [Node2D] or a [Node3D], it follows that node and stays upright. Its position is then an
## offset in pixels from that node.

const _ADVICE := preload("../support/advice.gd")
const _SOURCE_BAR := preload("../support/source_bar.gd")

## The pool to show. If empty, the only pool of the creature that this node belongs to is used.
@export var pool: CombatPool:
	get:
		return _pool_link.source
	set(value):
		_pool_link.source = value
## If [code]true[/code], the bar is visible only while the pool is not full. If [code]false[/code],
## you control [member CanvasItem.visible] yourself.
@export var hides_when_full := false:
	set(value):
		hides_when_full = value
		_pool_link.refresh()
## Under a [Node3D], the height above that node of the point that the position is measured from.
@export_range(0, 10, 0.01, "or_greater", "suffix:m") var height := 0.0

var _pool_link := _SOURCE_BAR.new(self, &"value_changed", 2, _show_pool, CombatPool._find_for)


func _notification(what: int) -> void:
	_pool_link.notice(what)


func _validate_property(property: Dictionary) -> void:
	_pool_link.store_only_if_set(property, &"pool")


func _get_configuration_warnings() -> PackedStringArray:
	return _ADVICE.on_source(self, "pool", "CombatPool", _pool_link.can_find())


func _show_pool() -> bool:
	step = 0.0
	# A Range with no length draws itself full.
	max_value = pool.max_value if pool.max_value > 0.0 else 1.0
	value = pool.value
	return pool.value < pool.max_value
