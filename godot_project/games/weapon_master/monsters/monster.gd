class_name Monster
extends CharacterBody2D
## Sleeps until the hero is near, then closes in and makes its attacks in turn. Only a strike hurts.

signal woke
## A swing or a charge is over, and has not hurt the hero.
signal missed

enum State { ASLEEP, CHASE, WINDUP, STRIKE, REST, HURT, DEAD }

const Arms := preload("arms.gd")
const Effects := preload("effects.gd")
const Legs := preload("legs.gd")
const Slots := preload("res://arcade/slots.gd")
const Wants := preload("wants.gd")
const ARRIVAL_SECONDS := 0.7
const STAGGER_SECONDS := 0.45
## After a stagger, no blow stops it for this long.
const STEADY_SECONDS := 2.2
const REMAINS_SECONDS := 1.2
const ELITE_REST := 0.6

@export var attacks: Array[MonsterAttack] = []
@export_range(0, 400, 1, "suffix:px/s") var speed := 50.0
@export_range(0, 1000, 1, "suffix:px") var sight := 300.0
## It comes no closer to the hero than this.
@export_range(0, 400, 1, "suffix:px") var distance := 36.0
## Above 0, it flies this far above the hero's ground.
@export_range(0, 200, 1, "suffix:px") var hover := 0.0
@export var points := 500
## Tougher, quicker to attack again, and marked in gold.
@export var elite := false
## Whether the LootTable is rolled for it.
@export var drops_loot := true
## The share of a weapon's knock-back that moves it.
@export_range(0, 2) var lightness := 1.0
## A knock-back at least this hard stops its wind-up.
@export_range(0, 2000, 1, "suffix:px/s") var poise := 200.0
## On Easy each warning lasts this much longer.
@export_range(0, 2, 0.05, "suffix:s") var easy_extra_warning := 0.4
# TRANSLATORS: Why a weapon does little to a monster.
## Said when a blow glances off it, before the name of a better weapon.
@export var excuse := "No good!"
@export_group("Effects")
@export var spark_scene: PackedScene
## Where it arrives in a fight.
@export var poof_scene: PackedScene
@export var elite_material: Material
## By moment: windup, hit, critical, weak, glancing, summon and kill.
@export var sounds: Dictionary[String, AudioStream] = {}

var state := State.ASLEEP
var facing := -1.0
var _timer := 0.0
var _steady := 0.0
var _extra_warning := 0.0
var _turn := 0
var _has_glanced := false
var _has_landed := false

@onready var stats: CombatStats = %CombatStats
@onready var _sprite: AnimatedSprite2D = %Sprite
@onready var _wants: Wants = %Wants
@onready var _hero := get_tree().get_first_node_in_group(&"hero") as Hero
@onready var _legs := Legs.new(self, _hero)
@onready var _arms := Arms.new(self, _hero)
@onready var _post := position


func _ready() -> void:
	# Or it would draw a seed of its own, and no run could be repeated.
	stats.random_seed = Arcade.dice.randi()
	Slots.drop_empty(self, [&"attacks"])
	Slots.report_empty(self, [&"sounds"])
	var body: CollisionShape2D = %Shape
	(%HurtShape as CollisionShape2D).shape = body.shape
	(%Hurtbox as Node2D).position = body.position
	set_physics_process(_hero != null)
	if _hero and _hero.rack:
		_wants.watch(_hero.rack)


func _physics_process(delta: float) -> void:
	_timer -= delta
	_steady -= delta
	match state:
		State.ASLEEP:
			if _notices_hero():
				_wake()
			return
		State.CHASE:
			_chase(delta)
		State.WINDUP:
			_wind_up(delta)
		State.STRIKE:
			_lunge()
		_:
			_legs.brake(delta)
			if _timer <= 0.0:
				_move_on()
	_legs.move(delta)


## Makes it as strong as the run's region asks.
func join(run: CombatRun) -> void:
	var own := int(stats.get_base(&"max_health"))
	var toughness := CombatModifier.new()
	toughness.attribute = &"max_health"
	toughness.add = run.get_monster_health(own, elite) - own
	stats.add_modifiers(&"region", [toughness])
	stats.set_base(&"damage_dealt", run.get_monster_damage_factor(elite))
	_extra_warning = easy_extra_warning if run.difficulty == "easy" else 0.0
	if elite:
		_sprite.material = elite_material
		(%Crest as Node2D).show()


## Comes into a locked fight, from which it never loses sight of the hero.
func arrive() -> void:
	sight = INF
	Effects.arrive(self, ARRIVAL_SECONDS)
	_face_hero()
	_enter(State.REST, &"idle", ARRIVAL_SECONDS)
	woke.emit()


## Goes back to where it began, as the hero comes back to life.
func stand_down() -> void:
	if state in [State.ASLEEP, State.DEAD]:
		return
	return_to_post()
	_enter(State.REST, &"idle", ARRIVAL_SECONDS)


func return_to_post() -> void:
	position = _post
	velocity = Vector2.ZERO
	reset_physics_interpolation()


func hurt_box() -> Rect2:
	var shape: CollisionShape2D = %Shape
	return shape.global_transform * shape.shape.get_rect()


## Shows how well the weapon that struck it suits it.
func feel_blow(fit: String) -> void:
	_has_glanced = fit == "glancing"
	Sound.play(sounds.get(fit), 0.1)
	if _has_glanced:
		_wants.explain()


func recoil(push: float) -> void:
	if _has_glanced or state == State.STRIKE:
		return
	if state != State.WINDUP:
		velocity.x = push * lightness
	var is_steady := _steady > 0.0 or absf(push) < poise
	if state in [State.ASLEEP, State.CHASE, State.WINDUP] and not is_steady:
		_steady = STEADY_SECONDS
		velocity.x = push * lightness
		_enter(State.HURT, &"hurt", STAGGER_SECONDS)


func _attack() -> MonsterAttack:
	return attacks[_turn % attacks.size()]


func _notices_hero() -> bool:
	var gap := (_hero.global_position - global_position).abs()
	return gap.x < sight and gap.y < sight / 2.0


func _wake() -> void:
	_enter(State.CHASE, &"idle", 0.0)
	woke.emit()


func _face_hero() -> void:
	facing = 1.0 if _hero.global_position.x > global_position.x else -1.0
	_sprite.flip_h = facing < 0.0


func _chase(delta: float) -> void:
	_face_hero()
	var gap := absf(_hero.global_position.x - global_position.x)
	var hunting := gap < sight * 1.5 and not _hero.stats.is_dead()
	if hunting:
		_legs.close_in(delta)
	else:
		_legs.brake(delta)
	_sprite.play(&"walk" if get_real_velocity().x else &"idle")
	if hunting and attacks and _arms.may_begin(_attack()) and _legs.is_in_place():
		_enter(State.WINDUP, _attack().windup_animation, _attack().windup_seconds + _extra_warning)
		_arms.warn(_attack())


func _wind_up(delta: float) -> void:
	var attack := _attack()
	_legs.brake(delta)
	if attack.turns_until > 0.0 and _timer > attack.turns_until:
		_face_hero()
		_arms.aim()
	if _timer <= 0.0:
		_enter(State.STRIKE, attack.strike_animation, attack.strike_seconds)
		_has_landed = false
		_timer = _arms.strike()


func _lunge() -> void:
	_arms.lunge()
	if _timer <= 0.0:
		velocity = Vector2.ZERO
		_enter(State.REST, &"idle", _attack().rest_seconds * (ELITE_REST if elite else 1.0))
		if _attack().hit_box.has_area() and not _has_landed:
			missed.emit()
		_turn += 1


func _move_on() -> void:
	if state == State.DEAD:
		set_physics_process(false)
		Effects.fade_out(self)
	else:
		_enter(State.CHASE, &"idle", 0.0)


func _enter(next: State, animation: StringName, seconds: float) -> void:
	state = next
	_timer = seconds
	_sprite.play(animation if _sprite.sprite_frames.has_animation(animation) else &"hurt")
	(%Warning as Node2D).visible = state == State.WINDUP
	_wants.refresh()
	if state not in [State.WINDUP, State.STRIKE]:
		_arms.stop()


func _on_hit_taken(hit: CombatHit, lost: int, _source: Variant) -> void:
	(%Health as Control).visible = self is not CombatBoss and not stats.is_dead()
	if state == State.ASLEEP:
		_wake()
	if not hit.lasting and lost > 0:
		Effects.hit(self, hit.critical)


func _on_hit_dealt(result: CombatResult) -> void:
	_has_landed = _has_landed or result.lost > 0


func _on_died() -> void:
	Sound.play(sounds["kill"])
	(%Crest as Node2D).hide()
	_enter(State.DEAD, &"die", REMAINS_SECONDS)
