class_name GardenPlant
extends Node2D
## Shows a plant's stage, health and reach, and what its pulses do.

const Slots := preload("res://arcade/slots.gd")
## The plants whose reach harms the gardener once they are grown.
const POISONOUS := &"poisonous_plants"
const REACH_OPACITY := 0.7
const PULSE_OPACITY := 0.9
const FADE_SECONDS := 0.25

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
## Its health bar, with a Timer named Calm that hides it. It is made at the first harm.
@export var bar_scene: PackedScene
## Its tint with next to no health.
@export var bruised_tint := Color(0.75, 0.6, 0.45)

## How fast it grows while it is an unripe crop.
var pace := 1.0:
	set(value):
		pace = value
		_keep_pace()
var shows_reach := false:
	set(value):
		if shows_reach != value:
			shows_reach = value
			_fade_reach()
## Whether the gardener is in or near a reach that harms.
var threatens_gardener := false

# Animals and the planter ask for these often, and each call into the kit is slow.
var _is_crop := false
var _is_ripe := false
var _is_spent := false
var _reach_radius := 0.0
var _effect := ""

var _fading: Tween
var _bar: SplitHealthBar

@onready var growth: PlantGrowth = %PlantGrowth
@onready var stats: CombatStats = %CombatStats
@onready var _area: PlantAreaOfEffect = %PlantAreaOfEffect
@onready var _sprite: AnimatedSprite2D = %Sprite
@onready var _reach: Sprite2D = %Reach
@onready var _gardener := get_tree().get_first_node_in_group(&"gardener") as Node2D


func _ready() -> void:
	Slots.report_empty(self, [&"effect_sounds"])
	if _area.effect_type == "poison":
		add_to_group(POISONOUS)
	_is_crop = growth.species.harvest_yield > 0
	growth.growth_stage = starting_stage
	(%Plate as Node2D).visible = not _is_crop
	# Leaves do not hide a guard.
	_sprite.z_index = 0 if _is_crop else 1
	_show_stage()


## Whether animals come for it.
func is_food() -> bool:
	return _is_crop and not _is_spent


func is_guard() -> bool:
	return not _is_crop and not _is_spent


func is_ripe() -> bool:
	return _is_ripe


func is_spent() -> bool:
	return _is_spent


## [param place] is global.
func reaches(place: Vector2) -> bool:
	return not _is_spent and global_position.distance_to(place) <= _reach_radius


## Shows a harmful reach while the gardener is near it.
func mind_gardener() -> void:
	var threatens := _gardener != null and _effect == "poison"
	if threatens:
		var distance := global_position.distance_to(_gardener.global_position)
		threatens = distance < _reach_radius + reach_margin
	if threatens != threatens_gardener:
		threatens_gardener = threatens
		_fade_reach()


## Leaves nothing to rot.
func be_eaten() -> void:
	Feel.spawn(puff_scene, self)
	queue_free()


func _fade_reach() -> void:
	if _fading:
		_fading.kill()
	var opacity := REACH_OPACITY if shows_reach or threatens_gardener else 0.0
	_fading = create_tween()
	_fading.tween_property(_reach, "modulate:a", opacity, FADE_SECONDS)


func _keep_pace() -> void:
	growth.growth_rate = pace if is_food() and not _is_ripe else 1.0


func _show_stage() -> void:
	_is_ripe = growth.is_ripe()
	_is_spent = growth.is_spent()
	_effect = _area.get_active_effect()
	_reach_radius = _area.get_reach()
	_reach.visible = effect_colors.has(_effect)
	_reach.self_modulate = effect_colors.get(_effect, Color.WHITE)
	_reach.scale = Vector2.ONE * _reach_radius * 2.0 / _reach.texture.get_width()
	(%Alert as Node2D).visible = _is_spent
	mind_gardener()
	_pose()


func _pose() -> void:
	var digests := _sprite.sprite_frames.has_animation(&"digest") and _area.is_digesting()
	_sprite.play("digest" if digests else growth.growth_stage)


func _on_animation_looped() -> void:
	if _sprite.animation == &"digest":
		_pose()


func _show_health() -> void:
	if is_node_ready():
		_sprite.modulate = bruised_tint.lerp(Color.WHITE, stats.get_health_ratio())


## The bar shows only while the harm goes on, which leaves a quiet bed clear.
func _on_damaged() -> void:
	if _bar == null:
		_bar = bar_scene.instantiate()
		_bar.stats = stats
		add_child(_bar)
	_bar.visible = not stats.is_dead() and not _is_spent
	(_bar.get_node(^"Calm") as Timer).start()


func _on_stage_changed() -> void:
	if not is_node_ready():
		return
	_show_stage()
	if pace != 1.0:
		_keep_pace()
	if _is_ripe:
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
	_reach.modulate.a = PULSE_OPACITY
	_fade_reach()
	Sound.play(effect_sounds.get(_effect), 0.1)
	if growth.growth_stage == "adult":
		_sprite.play(&"pulse")


func _on_sound_requested() -> void:
	Sound.play(hourly_sound)
