extends GardenAnimal
## Rears over a plant and stomps all around it, unless a sprinting gardener rams him first.
##
## His bite is the stomp, and his flight is a daze.

@export_range(0, 200, 1, "suffix:px") var stomp_reach := 48.0
## What a stomp takes from the gardener.
@export_range(0, 100, 1, "suffix:hp") var trampling := 25
@export_range(0, 1000, 1, "suffix:hp") var ram_damage := 60
@export_range(0, 10, 0.1, "suffix:s") var daze_seconds := 2.5
## His next stomp is at least this far from the last, if it can be.
@export_range(0, 400, 1, "suffix:px") var stride := 100.0


func is_a_threat() -> bool:
	return true


func _meet_gardener() -> void:
	if state != State.EAT:
		return
	if not _gardener.stats.is_sprinting():
		_gardener.say(tr("Sprint into him!"))
	elif _gardener.try_shout():
		_enter(State.FLEE, Vector2.ZERO, daze_seconds)
		_gardener.say(tr("Bonk!"))
		Sound.play(flee_sound)
		Feel.impact(5.0)
		stats.take_damage(ram_damage, _gardener)
	else:
		_deafness = bite_seconds


func _decide() -> void:
	if state == State.EAT:
		_stomp()
		return
	_choose_plant()
	# In a bare garden he stomps in the middle, so that he can still be rammed.
	if state == State.WANDER:
		aim = pasture.get_center()
		_enter(State.RAID, Vector2.ZERO, 0.0)


func _stomp() -> void:
	_enter(State.WANDER, Vector2.ZERO, 0.6)
	Sound.play(bite_sound)
	Feel.impact(8.0)
	for plant: GardenPlant in get_tree().get_nodes_in_group(&"plants"):
		if plant.global_position.distance_to(global_position) <= stomp_reach:
			plant.stats.take_damage(bite_damage, self)
	if _gardener and _gardener.global_position.distance_to(global_position) <= stomp_reach:
		_gardener.stats.take_damage(trampling, self)


func _pull_of(plant: GardenPlant) -> float:
	var is_too_near := plant.global_position.distance_to(global_position) < stride
	return super(plant) - (PUSH_OF_A_RIVAL if is_too_near else 0.0)


func _animate() -> void:
	if absf(_heading.x) > 0.1:
		_sprite.flip_h = _heading.x < 0.0
	(%Danger as Node2D).visible = state == State.EAT
	var pose: StringName = [&"stomp", &"walk", &"rear", &"dazed", &"walk"][state]
	if _sprite.animation != pose:
		_sprite.play(pose)
