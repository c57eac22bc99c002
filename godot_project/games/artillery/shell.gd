extends Sprite2D
## One shell, fragment or bomb in flight. It stays when that has gone, so that its trail can fade.

var _trail: CPUParticles2D


func add_trail(scene: PackedScene) -> void:
	_trail = scene.instantiate()
	_trail.emitting = false
	add_child(_trail)


func fly(picture: Texture2D, place: Vector2, velocity: Vector2, motion: String) -> void:
	var is_rolling := motion == "rolling"
	texture = picture
	var radius := get_rect().size.y / 2.0
	position = place + Vector2.UP * radius if is_rolling else place
	rotation = place.x / radius if is_rolling else velocity.angle()
	_trail.emitting = motion != "dropping"
	($Spoil as CPUParticles2D).emitting = motion in ["digging", "rolling"]


func vanish() -> void:
	texture = null
	_trail.emitting = false
	($Spoil as CPUParticles2D).emitting = false
