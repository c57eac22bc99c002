extends Node2D

@onready var growth: PlantGrowth = $PlantGrowth


func _ready() -> void:
	growth.stage_changed.connect(_show_stage)
	_show_stage(growth.growth_stage)


func _show_stage(stage: String) -> void:
	($Label as Label).text = stage
