extends HBoxContainer
## Shows the coins in the purse, and hops as they change.

const Unlocks := preload("../unlocks.gd")
const HOP := Vector2(1.3, 1.3)
const HOP_SECONDS := 0.2

@export var unlocks: Unlocks

@onready var _count: Label = %Count
@onready var _picture: Control = %Picture


func _ready() -> void:
	if unlocks:
		unlocks.settings_changed.connect(_refresh)
		_count.text = str(unlocks.coins)


func _refresh() -> void:
	if _count.text != str(unlocks.coins):
		_count.text = str(unlocks.coins)
		create_tween().tween_property(_picture, "scale", Vector2.ONE, HOP_SECONDS).from(HOP)
