extends Control
## A rival's face, and what he says.

## In the order of a rival's portraits.
enum Mood { CALM, GLOATING, BEATEN }

const FADE_SECONDS := 0.2

@export var ladder: ArtilleryLadder
# TRANSLATORS: A rival cries it at a direct hit.
## What each rival cries at a direct hit, by his id.
@export var cries: Dictionary[StringName, String] = {}
# TRANSLATORS: A rival cries it at a direct hit.
## For a rival that has none of its own.
@export var usual_cry := "Ouch!"
@export_range(0.5, 5, 0.1, "suffix:s") var cry_seconds := 1.5

var _showing: Tween


static func portrait_of(rival: ArtilleryRival, mood: Mood) -> Texture2D:
	if rival.portraits == null:
		return null
	var cell := rival.portraits.get_size() / Vector2(Mood.size(), 1.0)
	var face := AtlasTexture.new()
	face.atlas = rival.portraits
	face.region = Rect2(Vector2(cell.x * mood, 0.0), cell)
	return face


func say(rival: ArtilleryRival, mood: Mood, words: String, seconds: float) -> void:
	(%Face as TextureRect).texture = portrait_of(rival, mood)
	(%Words as Label).text = words
	visible = not words.is_empty()
	if _showing:
		_showing.kill()
	_showing = create_tween()
	_showing.tween_property(self, "modulate:a", 1.0, FADE_SECONDS).from(0.0)
	_showing.tween_interval(maxf(seconds - 2.0 * FADE_SECONDS, 0.0))
	_showing.tween_property(self, "modulate:a", 0.0, FADE_SECONDS)
	_showing.tween_callback(hide)


func _on_tank_damaged(side: int, _amount: int, is_direct: bool) -> void:
	if is_direct and side == 1 and ladder.phase == "round":
		var rival := ladder.get_rival()
		say(rival, Mood.BEATEN, cries.get(rival.id, usual_cry), cry_seconds)
