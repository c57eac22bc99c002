class_name GardenPlant
extends Node2D
## Shows a plant's stage, health and reach, and what its pulses do.

## The stage at which a plant placed in the editor begins.
@export_enum("seedling", "sprout", "juvenile", "adult", "decaying", "dead")
var starting_stage := "adult"
## Its reach shows when the gardener is this close to the edge of it.
@export_range(0, 400, 1, "suffix:px") var reach_margin := 24.0
## By effect, the tint of its reach and the sound of its pulse.
@export var effect_colors: Dictionary[String, Color] = {}
@export var effect_sounds: Dictionary[String, AudioStream] = {}
@export var hourly_sound: AudioStream
@export var ripe_sound: AudioStream

var _pulse_glow := 0.0

@onready var growth: PlantGrowth = %PlantGrowth
@onready var stats: CombatStats = %CombatStats
@onready var _area: PlantAreaOfEffect = %PlantAreaOfEffect
@onready var _sprite: AnimatedSprite2D = %Sprite
@onready var _reach: Sprite2D = %Reach
@onready var _gardener := get_tree().get_first_node_in_group(&"gardener") as Node2D


func _ready() -> void:
	growth.growth_stage = starting_stage
	_show_stage()


func _process(delta: float) -> void:
	var shown_within := _area.get_reach() + reach_margin
	var near := _gardener and global_position.distance_to(_gardener.global_position) < shown_within
	_pulse_glow = maxf(_pulse_glow - delta * 3.0, 0.0)
	var wanted := maxf(0.7 if near else 0.0, _pulse_glow)
	_reach.modulate.a = move_toward(_reach.modulate.a, wanted, delta * 6.0)


## Whether animals come for it.
func is_food() -> bool:
	return growth.species.harvest_yield > 0 and not growth.is_spent()


func _show_stage() -> void:
	if not is_node_ready():
		return
	var effect := _area.get_active_effect()
	_sprite.play(growth.growth_stage)
	_reach.visible = effect_colors.has(effect)
	_reach.self_modulate = effect_colors.get(effect, Color.WHITE)
	_reach.scale = Vector2.ONE * _area.get_reach() * 2.0 / _reach.texture.get_width()
	set_process(_reach.visible)
	(%Alert as Node2D).visible = growth.is_spent()
	_show_health()


func _show_health() -> void:
	(%Health as Control).visible = stats.health < stats.max_health and not growth.is_spent()


func _on_stage_changed() -> void:
	_show_stage()
	if growth.is_ripe() and is_node_ready():
		Sound.play(ripe_sound, 0.1)


## A pulse on the unhurt or the dead changes nothing, so it shows nothing.
func _on_effect_applied(entity: Node2D, amount: int) -> void:
	var target := entity.get_node_or_null(^"CombatStats") as CombatStats if entity else null
	if target and (amount < 0 or target.health < target.max_health):
		_pulse()


func _pulse() -> void:
	_pulse_glow = 1.0
	Sound.play(effect_sounds.get(_area.get_active_effect()), 0.1)
	if growth.growth_stage == "adult":
		_sprite.play(&"pulse")


func _on_sound_requested() -> void:
	Sound.play(hourly_sound)
