@tool
@icon("../icons/CombatPoolBar.svg")
class_name CombatPoolBar
extends "../support/source_bar.gd"
## A bar for a [CombatPool]: mana, a shield or a cooldown.
##
## Under a [Node2D] or a [Node3D] it stays upright over that node, and its position counts in pixels
## from there. Under a Node3D, [code]height[/code] raises that point.

## The pool to show. When empty, the one pool of the creature that it is a part of.
@export var pool: CombatPool:
	get:
		return _pool_link.source
	set(value):
		_pool_link.source = value
## On, it shows only while the pool is not full. Off, [member CanvasItem.visible] is left to you.
@export var hides_when_full := false:
	set(value):
		hides_when_full = value
		_refresh_bar()

var _pool_link := _link_source(
	"pool", "CombatPool", CombatPool._find_for, {&"value_changed": _refresh_bar.unbind(2)}
)


func _show_source() -> bool:
	step = 0.0
	# A Range with no length draws itself full.
	max_value = pool.max_value if pool.max_value > 0.0 else 1.0
	value = pool.value
	return pool.value < pool.max_value
