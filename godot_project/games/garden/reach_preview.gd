extends Sprite2D
## While a guard is selected, shows what it would reach from its parent, and what the others do.

const GROUP := &"reach_previews"

@export var planter: Planter


func _ready() -> void:
	add_to_group(GROUP)
	planter.selection_changed.connect(_show_reach)
	planter.worked.connect(_show_others.unbind(1))
	visibility_changed.connect(_show_others)
	_show_reach()


func _show_reach() -> void:
	visible = planter.has_guard_selected()
	var sample: GardenPlant = planter.plant_scenes[planter.selected].instantiate()
	var area: PlantAreaOfEffect = sample.get_node("%PlantAreaOfEffect")
	self_modulate = sample.effect_colors.get(area.effect_type, Color.WHITE)
	scale = Vector2.ONE * area.get_reach() * 2.0 / texture.get_width()
	sample.free()


func _show_others() -> void:
	var is_shown := func(preview: Node2D) -> bool: return preview.is_visible_in_tree()
	var is_placing := get_tree().get_nodes_in_group(GROUP).any(is_shown)
	get_tree().set_group(&"plants", "shows_reach", is_placing)
