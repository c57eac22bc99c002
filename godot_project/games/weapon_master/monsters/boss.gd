class_name CombatBoss
extends Monster
## A monster with an entrance, a second phase from half health, and a long death.
##
## Its health shows on the screen, and its death wins the room.

## Its second phase begins.
signal enraged

const WAKING_SECONDS := 1.0
const ROAR_SECONDS := 1.4
const THROES := 7
const THROE_SECONDS := 0.22

# TRANSLATORS: The name of a boss.
@export var boss_name: String
@export var boss_music: AudioStream
# TRANSLATORS: Shown under the name of a boss.
## Shown under its name as it wakes.
@export var epithet: String
## It changes to the next of these after every round of its attacks, and so asks for another weapon.
@export var defences: Array[CombatDefence] = []
@export_group("Second phase")
@export var rage_attacks: Array[MonsterAttack] = []
@export var rage_defences: Array[CombatDefence] = []
@export var rage_frames: SpriteFrames
@export_range(0, 400, 1, "suffix:px/s") var rage_speed := 90.0

var is_enraged := false
var _is_waking := false
var _is_roaring := false

@onready var _calm_frames := _sprite.sprite_frames
@onready var _calm_speed := speed


func _ready() -> void:
	super()
	Slots.drop_empty(self, [&"defences", &"rage_attacks", &"rage_defences"])
	_take_defence()


## It recovers wholly.
func stand_down() -> void:
	if state in [State.ASLEEP, State.DEAD]:
		return
	stats.health = stats.max_health
	for status: CombatStatus in stats.get_statuses():
		stats.remove_status(status.id)
	_set_enraged(false)
	super()
	_roar()


func _attack() -> MonsterAttack:
	return _round()[_turn % _round().size()]


func _round() -> Array[MonsterAttack]:
	return rage_attacks if is_enraged and rage_attacks else attacks


func _wake() -> void:
	sight = INF
	_is_waking = true
	_hero.is_held = true
	_hero.camera.rival = self
	stats.make_invulnerable(WAKING_SECONDS)
	Sound.play_music(null)
	Feel.impact(4.0)
	_face_hero()
	_enter(State.HURT, &"wake", WAKING_SECONDS)
	woke.emit()


func _roar() -> void:
	_is_roaring = true
	velocity.x = 0.0
	stats.make_invulnerable(ROAR_SECONDS)
	Sound.play(sounds.get("roar"))
	Feel.impact(14.0)
	_enter(State.HURT, &"roar", ROAR_SECONDS)


func _move_on() -> void:
	if state == State.DEAD:
		set_physics_process(false)
	elif _is_waking:
		_is_waking = false
		_roar()
	else:
		if _is_roaring:
			_is_roaring = false
			_hero.is_held = false
			Sound.play_music(boss_music)
		_take_defence()
		super()


func _take_defence() -> void:
	var choices := rage_defences if is_enraged and rage_defences else defences
	if choices and _round():
		@warning_ignore("integer_division")
		stats.defence = choices[_turn / _round().size() % choices.size()]


func _set_enraged(value: bool) -> void:
	is_enraged = value
	_turn = 0
	speed = rage_speed if is_enraged else _calm_speed
	_sprite.sprite_frames = rage_frames if is_enraged and rage_frames else _calm_frames


func _on_hit_taken(hit: CombatHit, lost: int, source: Variant) -> void:
	super(hit, lost, source)
	if not is_enraged and not stats.is_dead() and stats.get_health_ratio() <= 0.5:
		_set_enraged(true)
		Feel.impact(14.0, 16)
		_roar()
		enraged.emit()


func _on_died() -> void:
	super()
	_sprite.play(&"hurt")
	Sound.play_music(null)
	Sound.play(sounds.get("boss_death"))
	Feel.impact(16.0, 24)
	var throes := create_tween()
	for throe: int in THROES:
		throes.tween_callback(_burst.bind(throe)).set_delay(THROE_SECONDS)
	throes.tween_callback(_sprite.play.bind(&"die"))


func _burst(throe: int) -> void:
	var body := hurt_box()
	var place := body.get_center() + Vector2.from_angle(throe * 2.4) * body.size * 0.4
	Feel.spawn(poof_scene, self, place - global_position)
	Feel.flash(_sprite)
	Feel.impact(7.0)
