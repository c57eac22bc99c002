extends Node2D
## Draws the shells in flight, their bursts, and the plane that drops bombs.

const Look := preload("effects/look.gd")
const Scale := preload("scale.gd")
const Shell := preload("shell.gd")
const Slots := preload("res://arcade/slots.gd")
## The camera looks this far ahead of a shell, to make up for its own lag.
const LEAD_SECONDS := 0.25
const PLANE_SPEED := 170.0
const PLANE_SECONDS := 1.6

@export var duel: ArtilleryMatch
@export var plane: Sprite2D
@export var shell_scene: PackedScene
## A shell that has no look here takes the first.
@export var looks: Array[Look] = []
@export var split_scene: PackedScene
@export var bomb_texture: Texture2D
@export var split_sound: AudioStream
## By what a shell does on touching the ground.
@export var motion_sounds: Dictionary[String, AudioStream] = {}

## The kind in flight.
var fired: ArtilleryShell
var look: Look
var _flying := 0


func _ready() -> void:
	Slots.report_empty(self, [&"motion_sounds"])
	Slots.drop_empty(self, [&"looks"])


## Clears the air for shells of this kind.
func expect(kind: ArtilleryShell) -> void:
	var found := looks.find_custom(func(one: Look) -> bool: return one.shell_id == kind.id)
	fired = kind
	look = looks[maxi(found, 0)]
	for old: Node in get_children():
		old.free()


func burst(place: Vector2) -> void:
	Sound.play(fired.blast_sound, 0.1)
	Feel.impact(look.shake, look.pause_frames)
	Feel.spawn(look.burst, self, place)


## Returns where each shell that shows is, and where it will soon be.
func show_flights() -> PackedVector2Array:
	var places := duel.get_shell_positions()
	var velocities := duel.get_shell_velocities()
	var motions := duel.get_shell_motions()
	var watched := PackedVector2Array()
	while get_child_count() < places.size():
		var added: Shell = shell_scene.instantiate()
		added.add_trail(look.trail)
		add_child(added, true)
	for shell: Shell in get_children():
		var index := shell.get_index()
		if index >= places.size() or _is_in_plane(places[index], motions[index]):
			shell.vanish()
			continue
		var picture := bomb_texture if motions[index] == "dropping" else fired.texture
		var velocity := velocities[index] * Scale.FACTOR
		shell.fly(picture, places[index] * Scale.FACTOR, velocity, motions[index])
		watched.append(shell.position)
		watched.append(shell.position + velocity * _lead(motions[index]))
	# When a shell comes or goes, each node may stand for another shell than before.
	if places.size() != _flying:
		_flying = places.size()
		reset_physics_interpolation()
	return watched


func _lead(motion: String) -> float:
	return 0.0 if motion == "digging" else LEAD_SECONDS


## A bomb begins above the plane, and shows as it passes it.
func _is_in_plane(place: Vector2, motion: String) -> bool:
	return motion == "dropping" and plane.visible and place.y * Scale.FACTOR < plane.position.y


func _fly_plane(from: Vector2) -> void:
	var heading := 1.0 if duel.turn == 0 else -1.0
	var travel := heading * PLANE_SPEED * PLANE_SECONDS
	plane.position = from
	plane.flip_h = heading < 0.0
	plane.show()
	plane.reset_physics_interpolation()
	var flight := create_tween().set_process_mode(Tween.TWEEN_PROCESS_PHYSICS).set_parallel()
	flight.tween_property(plane, "position:x", from.x + travel, PLANE_SECONDS)
	flight.tween_property(plane, "modulate:a", 1.0, 0.15).from(0.0)
	flight.tween_property(plane, "modulate:a", 0.0, 0.3).set_delay(PLANE_SECONDS - 0.3)
	flight.chain().tween_callback(plane.hide)


func _on_shell_split(place: Vector2) -> void:
	Feel.spawn(split_scene, self, place * Scale.FACTOR).scale /= 2.0
	Sound.play(split_sound)


func _on_shell_touched(_place: Vector2, motion: String) -> void:
	Sound.play(motion_sounds.get(motion))
	var first_bomb := duel.get_shell_motions().find("dropping")
	if motion == "dropping" and first_bomb >= 0 and not plane.visible:
		_fly_plane(duel.get_shell_positions()[first_bomb] * Scale.FACTOR)
