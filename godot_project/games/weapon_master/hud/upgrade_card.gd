extends Button
## One upgrade to choose.

@onready var _least_height := custom_minimum_size.y
@onready var _rows: Control = $Rows


func _ready() -> void:
	_rows.minimum_size_changed.connect(_fit)


func present(upgrade: CombatUpgrade, copies: int) -> void:
	(%Picture as TextureRect).texture = upgrade.icon
	(%Name as Label).text = upgrade.display_name
	(%Description as Label).text = upgrade.description
	(%Copies as Label).text = tr("You have %d") % copies if copies > 0 else ""


## A button does not grow with its children.
func _fit() -> void:
	var margins := _rows.offset_top - _rows.offset_bottom
	custom_minimum_size.y = maxf(_least_height, _rows.get_minimum_size().y + margins)
