extends Node2D
## Gives its monster a status after a swing or a charge that misses, and shows it as stars.
##
## A boss takes full damage only then, so dodging is the quick way to beat it.

const Callout := preload("../hud/callout.gd")

@export var status: CombatStatus
@export var orbit := Vector2(26, 7)
@export_range(0, 5, 0.1, "suffix:/s") var turns := 1.2

var _angle := 0.0

@onready var _monster := get_parent() as Monster
@onready var _stars := (%Stars as Node).get_children()


func _ready() -> void:
	set_physics_process(false)
	if _monster == null:
		return
	var stats: CombatStats = _monster.get_node(^"%CombatStats")
	stats.status_changed.connect(_refresh.unbind(2))
	_monster.missed.connect(stats.apply_status.bind(status))


func _physics_process(delta: float) -> void:
	_angle += turns * TAU * delta
	for star: Node2D in _stars:
		star.position = Vector2.from_angle(_angle + TAU * star.get_index() / _stars.size()) * orbit


func _refresh() -> void:
	var is_off_balance := _monster.stats.get_stacks(status.id) > 0
	if is_off_balance and not visible:
		(%Callout as Callout).call_out()
	visible = is_off_balance
	set_physics_process(is_off_balance)
