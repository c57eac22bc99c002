class_name GardenAnimal
extends Node2D
## Wanders, raids the nearest crop, runs from the gardener, and leaves in the end.

enum State { WANDER, RAID, EAT, FLEE }

@export_range(0, 300, 1, "suffix:px/s") var speed := 44.0
@export_range(0, 100, 1, "suffix:hp") var bite_damage := 10
@export_range(0.1, 5, 0.1, "suffix:s") var bite_seconds := 0.7
## It runs when the gardener is this close.
@export_range(0, 200, 1, "suffix:px") var shyness := 44.0
## On, only a sprinting gardener scares it.
@export var stubborn := false
## What it takes from a gardener who is close enough to scare it.
@export_range(0, 500, 1, "suffix:sp") var stamina_gulp := 0
## It leaves after this long, or once it has been scared this often.
@export_range(1, 600, 1, "suffix:s") var stay_seconds := 40.0
@export_range(1, 9) var courage := 2
## Where it roams.
@export var pasture := Rect2(176, 160, 800, 400)
@export var puff_scene: PackedScene
@export var bite_sound: AudioStream
@export var flee_sound: AudioStream

var state := State.WANDER
var _crop: GardenPlant
var _heading := Vector2.ZERO
var _timer := 1.0

@onready var _sprite: AnimatedSprite2D = %Sprite
@onready var _gardener := get_tree().get_first_node_in_group(&"gardener") as Gardener


func _physics_process(delta: float) -> void:
	_timer -= delta
	stay_seconds -= delta
	if state != State.FLEE and _is_scared():
		_flee()
	elif state in [State.RAID, State.EAT] and not (is_instance_valid(_crop) and _crop.is_food()):
		_wander()
	elif state == State.RAID:
		_approach()
	elif _timer <= 0.0:
		_decide()
	position = (position + _heading * speed * delta).clamp(pasture.position, pasture.end)
	if absf(_heading.x) > 0.1:
		_sprite.flip_h = _heading.x < 0.0
	_sprite.play(&"eat" if state == State.EAT else &"walk" if _heading else &"idle")
	(%Alert as Node2D).visible = state == State.EAT


func _is_scared() -> bool:
	if _gardener == null or stubborn and not _gardener.stats.is_sprinting():
		return false
	return global_position.distance_to(_gardener.global_position) < shyness


func _flee() -> void:
	_enter(State.FLEE, _gardener.global_position.direction_to(global_position) * 2.6, 1.1)
	courage -= 1
	_gardener.stats.change_stamina(-stamina_gulp)
	Sound.play(flee_sound, 0.2)


func _wander() -> void:
	var direction := Vector2.from_angle(Arcade.dice.randf() * TAU)
	var pace := Arcade.dice.randi_range(0, 2) * 0.35
	_enter(State.WANDER, direction * pace, Arcade.dice.randf_range(1.0, 2.0))


func _approach() -> void:
	var mouth := _crop.global_position + Vector2(18.0 if _sprite.flip_h else -18.0, 4.0)
	_heading = global_position.direction_to(mouth)
	if global_position.distance_to(_crop.global_position) < 22.0:
		_enter(State.EAT, Vector2.ZERO, bite_seconds)


func _decide() -> void:
	if state == State.EAT:
		_timer = bite_seconds
		_crop.stats.take_damage(bite_damage, self)
		Sound.play(bite_sound, 0.15)
	elif courage <= 0 or stay_seconds <= 0.0:
		_vanish()
	elif state == State.WANDER and _find_crop():
		state = State.RAID
	else:
		_wander()


func _find_crop() -> bool:
	var nearest := INF
	for plant: GardenPlant in get_tree().get_nodes_in_group(&"plants"):
		var distance := global_position.distance_to(plant.global_position)
		if distance < nearest and plant.is_food():
			nearest = distance
			_crop = plant
	return nearest < INF


func _enter(next: State, heading: Vector2, seconds: float) -> void:
	state = next
	_heading = heading
	_timer = seconds


func _on_damaged() -> void:
	Feel.flash(_sprite)
	(%Health as Control).show()


func _vanish() -> void:
	Feel.spawn(puff_scene, self, Vector2(0, -12))
	queue_free()
