extends Control
## Sells the unlocks. The option "again" holds the options of the run that has just ended.

const Row := preload("row.gd")
const Unlocks := preload("../unlocks.gd")

@export var row_scene: PackedScene

@onready var _unlocks: Unlocks = %Unlocks


func _ready() -> void:
	var again: MenuLink = %Again
	again.visible = Arcade.options.has("again")
	again.options = Arcade.options.get("again", {})
	_unlocks.open()
	var first: Row
	for unlock: Unlocks.Unlock in _unlocks.wares:
		var row: Row = row_scene.instantiate()
		%Wares.add_child(row, true)
		row.present(unlock, _unlocks)
		if first == null and _unlocks.can_buy(unlock):
			first = row
	Arcade.focus(first.buy_button if first else %Back)
