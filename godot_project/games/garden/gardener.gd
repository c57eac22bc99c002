class_name Gardener
extends CharacterBody2D
## The player: walks, sprints, shouts, and stands still for a moment to work.

## The player has moved it with the keys or a stick.
signal steered

const Words := preload("words.gd")

## For the tools, the drinks and the price of a shout. Without one there are none.
@export var season: PlantSeason
@export_range(0, 400, 1, "suffix:px/s") var walk_speed := 96.0
@export_range(0, 2, 0.01, "suffix:s") var work_seconds := 0.28
## How long it lies after fainting.
@export_range(0.1, 60, 0.1, "suffix:s") var faint_seconds := 5.0
@export var hurt_sound: AudioStream
@export var exhausted_sound: AudioStream
@export var drink_sound: AudioStream
# TRANSLATORS: The gardener says it.
## What it says when the season refuses it work, by what is lacking.
@export var complaints: Dictionary[String, String] = {}

@export_storage var _facing := "down"
@export_storage var _working := 0.0
@export_storage var _lying := 0.0

## Where it heads while the player does not steer, and whether it sprints there.
var course := Vector2.ZERO
var hurries := false

var _drinks := 0
var _is_still := false

@onready var stats: CombatStats = %CombatStats
@onready var _sprite: AnimatedSprite2D = %Sprite


func _ready() -> void:
	if season:
		season.work_refused.connect(func(lacking: String) -> void: say(tr(complaints[lacking])))
		season.purse_changed.connect(_on_purse_changed)


func _physics_process(delta: float) -> void:
	_working -= delta
	var is_down := stats.is_dead()
	if is_down:
		_lie(delta)
	var heading := Input.get_vector(&"garden_left", &"garden_right", &"garden_up", &"garden_down")
	if heading != Vector2.ZERO:
		steered.emit()
	else:
		heading = course
	var is_free := _working <= 0.0 and not is_down
	var pace := _move(heading if is_free else Vector2.ZERO)
	if is_free:
		_animate(heading, pace)


func is_busy() -> bool:
	return _working > 0.0 or stats.is_dead()


func work() -> void:
	_working = work_seconds * (season.effort_factor if season else 1.0)
	_sprite.stop()
	_sprite.play(&"work")


## The text is already translated.
func say(text: String) -> void:
	(%Words as Words).say(text)


## Multiplies the distance at which animals take fright.
func get_loudness() -> float:
	return season.shout_factor if season else 1.0


## Returns whether it has the breath.
func try_shout() -> bool:
	return season == null or season.try_shoo()


## As after a night's sleep.
func refresh() -> void:
	stats.revive()
	stats.health = stats.max_health
	stats.stamina = stats.max_stamina


## Returns its pace. Standing still makes no calls into the kit, which are slow.
func _move(heading: Vector2) -> float:
	if _is_still and heading == Vector2.ZERO:
		return 1.0
	_is_still = heading == Vector2.ZERO
	var sprints := not _is_still and (hurries or Input.is_action_pressed(&"garden_sprint"))
	stats.sprint_held = sprints
	var pace := stats.get_speed_factor() * (season.speed_factor if season else 1.0)
	velocity = heading * walk_speed * pace
	move_and_slide()
	(%Dust as CPUParticles2D).emitting = sprints and stats.is_sprinting()
	return pace


func _lie(delta: float) -> void:
	_lying -= delta
	if _sprite.animation != &"faint":
		_sprite.play(&"faint")
	if _lying <= 0.0:
		stats.revive()


func _animate(heading: Vector2, pace: float) -> void:
	if heading != Vector2.ZERO:
		var upright := absf(heading.y) > absf(heading.x) + 0.1
		_facing = ("up" if heading.y < 0.0 else "down") if upright else "side"
		_sprite.flip_h = not upright and heading.x < 0.0
	var gait := "walk_" if heading != Vector2.ZERO else "idle_"
	_sprite.play(gait + _facing, pace)


func _on_damaged() -> void:
	Sound.play(hurt_sound, 0.1)
	Feel.flash(_sprite)


func _on_died() -> void:
	_lying = faint_seconds
	var spilt := season.spill() if season else 0
	var loss := tr_n("Fainted! %d coin's worth spilt", "Fainted! %d coins' worth spilt", spilt)
	say(loss % spilt if spilt > 0 else tr("Fainted!"))


func _on_exhausted() -> void:
	if season == null or not season.try_drink():
		Sound.play(exhausted_sound)


func _on_purse_changed() -> void:
	if season.drinks < _drinks and season.phase != "market":
		Sound.play(drink_sound)
		say(tr("Glug!"))
	_drinks = season.drinks
