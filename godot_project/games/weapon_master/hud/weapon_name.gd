extends Label
## Names the weapon in hand.

@export var rack: WeaponRack


func _ready() -> void:
	rack.weapon_changed.connect(_refresh.unbind(1))
	_refresh()


func _refresh() -> void:
	var weapon := rack.get_current_weapon()
	text = weapon.display_name if weapon else ""
