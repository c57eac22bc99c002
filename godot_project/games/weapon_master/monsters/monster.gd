class_name Monster
extends CharacterBody2D
## Sleeps until the hero is near, then walks up and makes its attacks in turn. Only a strike hurts.

signal woke

enum State { ASLEEP, CHASE, WINDUP, STRIKE, REST, HURT, DEAD }

@export var attacks: Array[MonsterAttack] = []
@export_range(0, 400, 1, "suffix:px/s") var speed := 50.0
@export_range(0, 1000, 1, "suffix:px") var sight := 300.0
@export var points := 500
## The share of a weapon's knock-back that moves it.
@export_range(0, 2) var lightness := 1.0
## A knock-back at least this hard stops its wind-up.
@export_range(0, 2000, 1, "suffix:px/s") var poise := 200.0
@export_group("Boss")
## When set, its health shows on screen and its death clears the level.
@export var boss_name: String
@export var boss_music: AudioStream
@export_group("Effects")
@export var spark_scene: PackedScene
@export var poof_scene: PackedScene
## By moment: windup, hit, critical and kill.
@export var sounds: Dictionary[String, AudioStream] = {}

var state := State.ASLEEP
var _facing := -1.0
var _timer := 0.0
var _turn := 0

@onready var stats: CombatStats = %CombatStats
@onready var _sprite: AnimatedSprite2D = %Sprite
@onready var _hero := get_tree().get_first_node_in_group(&"hero") as Hero


func _physics_process(delta: float) -> void:
	if _hero == null:
		return
	var gap := _hero.global_position.x - global_position.x
	_timer -= delta
	match state:
		State.ASLEEP:
			if absf(gap) < sight:
				_wake()
			return
		State.CHASE:
			_chase(gap)
		State.STRIKE:
			_strike()
		_:
			velocity.x = move_toward(velocity.x, 0.0, 900.0 * delta)
			if _timer <= 0.0:
				_move_on()
	velocity += get_gravity() * delta
	if velocity.x and _is_drop_ahead():
		velocity.x = 0.0
	move_and_slide()


func hurt_box() -> Rect2:
	var shape: CollisionShape2D = %Shape
	return shape.global_transform * shape.shape.get_rect()


func recoil(push: float) -> void:
	if state != State.STRIKE:
		velocity.x = push * lightness
	if state in [State.ASLEEP, State.CHASE, State.WINDUP] and absf(push) >= poise:
		_enter(State.HURT, &"hurt", 0.3)


func _attack() -> MonsterAttack:
	return attacks[_turn % attacks.size()]


func _wake() -> void:
	state = State.CHASE
	woke.emit()
	if boss_music:
		Sound.play_music(boss_music)


func _chase(gap: float) -> void:
	_facing = signf(gap) if gap else _facing
	_sprite.flip_h = _facing < 0.0
	var hunting := absf(gap) < sight * 1.5 and not _hero.stats.is_dead()
	velocity.x = _facing * speed if hunting else 0.0
	_sprite.play(&"walk" if get_real_velocity().x else &"idle")
	if hunting and attacks and absf(gap) < _attack().trigger_range and is_on_floor():
		velocity.x = 0.0
		_enter(State.WINDUP, _attack().windup_animation, _attack().windup_seconds)
		Sound.play(sounds["windup"], 0.1)


func _move_on() -> void:
	if state == State.DEAD:
		Feel.spawn(poof_scene, self, hurt_box().get_center() - global_position)
		queue_free()
	elif state == State.WINDUP:
		_launch(_attack())
	else:
		state = State.CHASE


func _launch(attack: MonsterAttack) -> void:
	_enter(State.STRIKE, attack.strike_animation, attack.strike_seconds)
	velocity.y = attack.lunge.y
	Sound.play(attack.sound)
	Feel.impact(attack.shake)
	if attack.missile:
		var missile := Feel.spawn(attack.missile, self, attack.missile_offset * Vector2(_facing, 1))
		(missile as Missile).launch(_facing, attack.damage)


func _strike() -> void:
	velocity.x = _attack().lunge.x * _facing
	var covered := global_transform.scaled_local(Vector2(_facing, 1.0)) * _attack().hit_box
	if covered.has_area() and covered.intersects(_hero.hurt_box()):
		_hero.stats.take_damage(_attack().damage, self)
	if _timer <= 0.0:
		_enter(State.REST, &"idle", _attack().rest_seconds)
		_turn += 1


## Monsters never walk, leap or get knocked into a pit.
func _is_drop_ahead() -> bool:
	var ahead := Vector2(signf(velocity.x) * (hurt_box().size.x + 4.0), -2.0)
	return not test_move(global_transform.translated(ahead), Vector2.DOWN * 140.0)


func _enter(next: State, animation: StringName, seconds: float) -> void:
	state = next
	_timer = seconds
	_sprite.play(animation if _sprite.sprite_frames.has_animation(animation) else &"hurt")
	(%Warning as Node2D).visible = state == State.WINDUP


func _on_damaged(_amount: int, _source: Variant, critical: bool) -> void:
	Sound.play(sounds["critical" if critical else "hit"], 0.1)
	Feel.flash(_sprite)
	Feel.impact(5.0 if critical else 2.0, 5 if critical else 2)
	Feel.spawn(spark_scene, self, hurt_box().get_center() - global_position)
	(%Health as Control).visible = boss_name.is_empty() and not stats.is_dead()


func _on_died() -> void:
	Sound.play(sounds["kill"])
	_enter(State.DEAD, &"die", 1.5 if boss_name else 0.2)
