@tool
extends CombatHitbox2D
## A monster's attack: the stripes that warn of it, its hitbox, and whatever it throws.

const Trap := preload("../traps/trap.gd")
## attack_boxes.gd, which only the editor loads.
const ATTACK_BOXES := "uid://y3pw61713kct"
## A dive is aimed this far above the ground.
const DIVE_HEIGHT := 10.0
const DIVE_STRIPES := 64.0
## Nearer than this to where it is thrown, a missile comes too soon to be jumped.
const POINT_BLANK := 80.0

var _attack: MonsterAttack
var _target := Vector2.ZERO

@onready var _monster: Monster = owner
@onready var _stripes: Control = %Danger
@onready var _shape: CollisionShape2D = %StrikeShape


func _ready() -> void:
	if Engine.is_editor_hint():
		# With no owner, no scene stores it.
		var boxes: Node = (load(ATTACK_BOXES) as GDScript).new(owner)
		add_child(boxes, false, INTERNAL_MODE_BACK)
	else:
		_shape.shape = RectangleShape2D.new()


## [param target] is the ground under the hero.
func warn(attack: MonsterAttack, target: Vector2) -> void:
	_attack = attack
	_target = target
	_stripes.visible = attack.hit_box.has_area() or attack.missile != null
	lay_stripes()


## Under all that the attack would cover from where the monster is now.
func lay_stripes() -> void:
	var span := _span()
	var left := span.position.x if _monster.facing > 0.0 else -span.end.x
	var corner := _monster.global_position + Vector2(left, 0.0)
	if _attack.dives:
		span.size.x = DIVE_STRIPES
		corner = _target - Vector2(DIVE_STRIPES / 2.0, 0.0)
	elif _monster.hover > 0.0:
		corner.y = _target.y
	_stripes.global_position = corner.round()
	_stripes.size.x = span.size.x


func dive_course() -> Vector2:
	return _target + Vector2.UP * DIVE_HEIGHT - _monster.global_position


func begin(hero_x: float) -> void:
	var facing := _monster.facing
	if _attack.hit_box.has_area():
		hit = _attack.hit
		(_shape.shape as RectangleShape2D).size = _attack.hit_box.size
		_shape.position = _attack.hit_box.get_center() * Vector2(facing, 1.0)
		_shape.reset_physics_interpolation()
		_shape.disabled = false
		active = not _attack.dives
	if _attack.missile:
		_throw(facing)
		if _attack.both_ways:
			_throw(-facing)
	if _attack.eruption:
		for offset: float in _attack.eruption_offsets:
			var from_monster := Vector2(hero_x + offset - _monster.global_position.x, 0.0)
			_arm((Feel.spawn(_attack.eruption, _monster, from_monster) as Trap).hitbox)
	Sound.play(_attack.sound)
	if _attack.shake > 0.0:
		Feel.impact(_attack.shake)


func follow_dive() -> void:
	var half_width := _attack.hit_box.size.x / 2.0
	active = absf(dive_course().x) + half_width <= DIVE_STRIPES / 2.0


func end() -> void:
	active = false
	_shape.disabled = true
	_stripes.hide()


## From the monster's feet, as it faces right.
func _span() -> Rect2:
	var span := _attack.hit_box.grow_side(SIDE_RIGHT, _attack.lunge.x * _attack.strike_seconds)
	if _attack.missile:
		var far_end := Vector2(_attack.missile_offset.x + POINT_BLANK, 0.0)
		span = span.expand(far_end).expand(-far_end if _attack.both_ways else Vector2.ZERO)
	return span


func _throw(direction: float) -> void:
	var offset := _attack.missile_offset * Vector2(direction, 1.0)
	var missile: Missile = Feel.spawn(_attack.missile, _monster, offset)
	missile.launch(direction)
	_arm(missile)


func _arm(hitbox: CombatHitbox2D) -> void:
	hitbox.hit = _attack.hit
	hitbox.attacker = _monster
