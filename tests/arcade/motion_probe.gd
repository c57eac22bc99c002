extends Node
## Watches its parent for motion that physics interpolation would draw wrongly.

## Nothing travels this far in one tick, in pixels.
const LEAP := 60.0

var faults
var _known: Transform2D
var _known_tick := Engine.get_physics_frames()

@onready var _watched = get_parent()


func _ready():
	get_tree().process_frame.connect(_after_ticks)
	_known = _watched.transform


func _notification(what):
	if what == NOTIFICATION_RESET_PHYSICS_INTERPOLATION and is_node_ready():
		_known = _watched.transform


## What a timer defers comes after all else in the frame, tweens included.
func _process(_delta):
	get_tree().create_timer(0.0).timeout.connect(_after_frame, CONNECT_DEFERRED)


func _after_ticks():
	# A frame that is hurried has several.
	var ticks = maxi(Engine.get_physics_frames() - _known_tick, 1)
	_known_tick = Engine.get_physics_frames()
	if _watched.position.distance_to(_known.origin) > LEAP * ticks:
		_report("leaps without a reset")
	_known = _watched.transform


func _after_frame():
	if _watched.transform != _known:
		_report("moves outside physics")
	_known = _watched.transform


func _report(what):
	var fault = "%s %s" % [_watched.get_path(), what]
	if _watched.is_visible_in_tree() and fault not in faults:
		faults.append(fault)
