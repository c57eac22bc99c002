extends Node2D
## Shows one fighter. His nodes take no time by themselves: each turn of his is one second to them.

signal aimed_at

const SkirmishMove := preload("move.gd")
const STEP := 20.0

@export var moves: Array[SkirmishMove] = []

@onready var stats: CombatStats = $Stats
@onready var mana: CombatPool = $Mana
@onready var loadout: CombatLoadout = $Loadout
@onready var levels: CombatLevels = $Levels
@onready var aim: Button = %Aim
@onready var _sprite: AnimatedSprite2D = $Sprite


func _ready() -> void:
	aim.pressed.connect(aimed_at.emit)
	_show_card()


func mark_turn(is_his: bool) -> void:
	(%Card as Control).theme_type_variation = &"HudPanelSelected" if is_his else &"HudPanel"


func end_turn() -> void:
	mark_turn(false)
	stats.advance(1.0)
	mana.advance(1.0)


## To await: it ends as the blow lands.
func lunge() -> Signal:
	var forward := -STEP if _sprite.flip_h else STEP
	var out := create_tween().tween_property(_sprite, "position:x", forward, 0.15)
	create_tween().tween_property(_sprite, "position:x", 0.0, 0.2).from(forward).set_delay(0.2)
	return out.finished


## Offers him as the target of a hit, with what it could take from him.
func show_preview(hit: CombatHit, attacker: Node) -> void:
	var ends := stats.preview_hit(hit, attacker)
	aim.text = "%d-%d" % [ends.x, ends.y] if ends.x < ends.y else str(ends.y)
	if hit.heals:
		aim.text = "Help"
	aim.show()


func _show_card() -> void:
	if not is_node_ready():
		return
	var experience: ProgressBar = %Experience
	experience.max_value = levels.get_cost()
	experience.value = levels.experience
	(%Title as Label).text = "%s  Lv %d" % [name, levels.level] if experience.visible else str(name)
	(%Points as Label).text = "%d/%d" % [stats.health, stats.max_health]
	(%Card as Control).modulate.a = 0.45 if stats.is_dead() else 1.0
	for part: Node in [_sprite, $Shadow]:
		(part as CanvasItem).visible = not stats.is_dead()


func _flinch() -> void:
	($Thud as AudioStreamPlayer).play()
	create_tween().tween_property(_sprite, "self_modulate", Color.WHITE, 0.3).from(Color(4, 1, 1))
