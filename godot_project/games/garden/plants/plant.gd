class_name GardenPlant
extends Node2D
## Shows a plant's stage, health and reach, and what its pulses do.

const Slots := preload("res://arcade/slots.gd")

## The stage at which a plant placed in the editor begins.
@export_enum("seedling", "sprout", "juvenile", "adult", "decaying", "dead")
var starting_stage := "adult"
## A reach that harms the gardener shows when they are this close to the edge of it.
@export_range(0, 400, 1, "suffix:px") var reach_margin := 24.0
## Dealt as well to each animal that a pulse harms. Give it a type and statuses of its own.
@export var hit: CombatHit
## By effect, the tint of its reach and the sound of its pulse.
@export var effect_colors: Dictionary[String, Color] = {}
@export var effect_sounds: Dictionary[String, AudioStream] = {}
@export var hourly_sound: AudioStream
@export var ripe_sound: AudioStream
## Left where it is eaten.
@export var puff_scene: PackedScene
## Its tint with next to no health.
@export var bruised_tint := Color(0.75, 0.6, 0.45)

## How fast it grows while it is an unripe crop.
var pace := 1.0:
	set(value):
		pace = value
		_keep_pace()
var shows_reach := false

var _pulse_glow := 0.0

@onready var growth: PlantGrowth = %PlantGrowth
@onready var stats: CombatStats = %CombatStats
@onready var _area: PlantAreaOfEffect = %PlantAreaOfEffect
@onready var _sprite: AnimatedSprite2D = %Sprite
@onready var _reach: Sprite2D = %Reach
@onready var _gardener := get_tree().get_first_node_in_group(&"gardener") as Node2D


func _ready() -> void:
	Slots.report_empty(self, [&"effect_sounds"])
	growth.growth_stage = starting_stage
	_show_stage()


func _process(delta: float) -> void:
	_pulse_glow = maxf(_pulse_glow - delta * 3.0, 0.0)
	var wanted := maxf(0.6 if shows_reach or _threatens_gardener() else 0.0, _pulse_glow)
	_reach.modulate.a = move_toward(_reach.modulate.a, wanted, delta * 6.0)


## Whether animals come for it.
func is_food() -> bool:
	return growth.species.harvest_yield > 0 and not growth.is_spent()


func is_guard() -> bool:
	return growth.species.harvest_yield == 0 and not growth.is_spent()


## Leaves nothing to rot.
func be_eaten() -> void:
	Feel.spawn(puff_scene, self)
	queue_free()


func _threatens_gardener() -> bool:
	if _gardener == null or _area.get_active_effect() != "poison":
		return false
	var shown_within := _area.get_reach() + reach_margin
	return global_position.distance_to(_gardener.global_position) < shown_within


func _keep_pace() -> void:
	growth.growth_rate = pace if is_food() and not growth.is_ripe() else 1.0


func _show_stage() -> void:
	if not is_node_ready():
		return
	var effect := _area.get_active_effect()
	var digests := _area.is_digesting() and _sprite.sprite_frames.has_animation(&"digest")
	_sprite.play("digest" if digests else growth.growth_stage)
	_reach.visible = effect_colors.has(effect)
	_reach.self_modulate = effect_colors.get(effect, Color.WHITE)
	_reach.scale = Vector2.ONE * _area.get_reach() * 2.0 / _reach.texture.get_width()
	set_process(_reach.visible)
	(%Alert as Node2D).visible = growth.is_spent()


func _on_animation_looped() -> void:
	if _sprite.animation == &"digest":
		_show_stage()


func _show_health() -> void:
	if is_node_ready():
		_sprite.modulate = bruised_tint.lerp(Color.WHITE, stats.get_health_ratio())


## The bar shows only while the harm goes on, which leaves a quiet bed clear.
func _on_damaged() -> void:
	(%Health as Control).visible = not stats.is_dead() and not growth.is_spent()
	(%Calm as Timer).start()


func _on_stage_changed() -> void:
	if not is_node_ready():
		return
	_show_stage()
	if pace != 1.0:
		_keep_pace()
	if growth.is_ripe():
		Sound.play(ripe_sound, 0.1)


## A pulse on the unhurt or the dead changes nothing, so it shows nothing.
func _on_effect_applied(entity: Node2D, amount: int) -> void:
	var target := entity.get_node_or_null(^"CombatStats") as CombatStats if entity else null
	if target == null or amount > 0 and target.health == target.max_health:
		return
	if hit and amount < 0 and target.kind == "animal":
		target.take_hit(hit, self)
	_pulse()


func _pulse() -> void:
	_pulse_glow = 0.8
	Sound.play(effect_sounds.get(_area.get_active_effect()), 0.1)
	if growth.growth_stage == "adult":
		_sprite.play(&"pulse")


func _on_sound_requested() -> void:
	Sound.play(hourly_sound)
