extends Area2D
## A way out of a room. It says what lies behind it, and takes a hero who stops in it.

signal entered

## By kind of room: the frame of the Sign.
@export var signs: Dictionary[String, int] = {}
## By kind of room: its name and what it gives.
@export var captions: Dictionary[String, String] = {}
## How long the hero must stand in it.
@export_range(0, 2, 0.05, "suffix:s") var pause := 0.3
@export var sound: AudioStream

var is_open := false
var kind := ""
var _hero: Hero
var _stood := 0.0


func _ready() -> void:
	set_physics_process(false)


func _physics_process(delta: float) -> void:
	if not is_open:
		return
	ArcadeHints.of(self).teach(&"Door", [self, %Sign, %Caption])
	var stands := _hero.is_on_floor() and _hero.can_act() and absf(_hero.velocity.x) < 1.0
	_stood = _stood + delta if stands else 0.0
	if _stood >= pause:
		is_open = false
		Sound.play(sound)
		ArcadeHints.of(self).finish(&"Door")
		entered.emit()


func lead_to(room_kind: String) -> void:
	kind = room_kind
	(%Sign as Sprite2D).frame = signs.get(kind, 0)
	(%Caption as Label).text = captions.get(kind, "")


func open() -> void:
	is_open = true
	(%Sprite as AnimatedSprite2D).play()
	(%Sign as Sprite2D).show()
	(%Caption as Label).show()


func _on_body_entered(body: Node2D) -> void:
	_hero = body as Hero
	_stood = 0.0
	set_physics_process(_hero != null)


func _on_body_exited(_body: Node2D) -> void:
	set_physics_process(false)
