extends RefCounted
## The parts of the screen where, at this moment, there is nothing to read or to press.
##
## Nor is a player there: a Node2D in the group [constant PLAYERS], with its animated sprites and
## the controls that it carries.

const PLAYERS := &"keep_clear"
## Room for a player to move in before the next look.
const PLAYER_MARGIN := 40.0
const STEP := 12
## A picture that is wider than this is a backdrop.
const WIDEST_ICON := 200.0

var _bounds: Rect2
var _taken: Array[Rect2] = []


## It looks within [param frame], at everything but the controls of [param own_layer].
func _init(frame: Control, own_layer: CanvasLayer) -> void:
	_bounds = frame.get_global_rect()
	var focused := frame.get_viewport().gui_get_focus_owner()
	# A menu dims all that is below it.
	var lowest := _layer_of(focused) if focused else 0
	for control: Control in frame.get_tree().root.find_children("*", "Control", true, false):
		if not control.is_visible_in_tree() or control.get_canvas_layer_node() == own_layer:
			continue
		if _layer_of(control) >= lowest and _has_content(control):
			_taken.append(_area_of(control))
	for player: Node in frame.get_tree().get_nodes_in_group(PLAYERS):
		if player is Node2D and _layer_of(player as Node2D) >= lowest:
			_keep_clear_of(player)


func is_free(area: Rect2) -> bool:
	for taken: Rect2 in _taken:
		if taken.intersects(area):
			return false
	return _bounds.grow(1.0).encloses(area)


## A free place of this size, or an empty one. The play is in the middle, so edges come first.
func find(size: Vector2) -> Rect2:
	var slack := _bounds.size - size
	for inset: int in range(0, int(slack.y / 2.0) + 1, STEP):
		for x: float in [slack.x, 0.0, slack.x / 2.0, STEP, slack.x - STEP]:
			for y: float in [inset, slack.y - inset]:
				var area := Rect2(_bounds.position + Vector2(x, y), size)
				if is_free(area):
					return area
	return Rect2()


func _keep_clear_of(player: Node) -> void:
	for sprite: AnimatedSprite2D in player.find_children("*", "AnimatedSprite2D"):
		if sprite.is_visible_in_tree() and sprite.sprite_frames:
			_taken.append(_area_of_sprite(sprite).grow(PLAYER_MARGIN))
	for control: Control in player.find_children("*", "Control", false):
		if control.is_visible_in_tree():
			_taken.append(_area_of(control))


func _area_of(control: Control) -> Rect2:
	return control.get_global_transform_with_canvas() * Rect2(Vector2.ZERO, control.size)


func _area_of_sprite(sprite: AnimatedSprite2D) -> Rect2:
	var picture := sprite.sprite_frames.get_frame_texture(sprite.animation, sprite.frame)
	var size := picture.get_size() if picture else Vector2.ZERO
	var corner := sprite.offset - size / 2.0 if sprite.centered else sprite.offset
	return sprite.get_global_transform_with_canvas() * Rect2(corner, size)


func _has_content(control: Control) -> bool:
	# A number that floats through the world would chase a toast about.
	if control.get_parent() is Node2D:
		return false
	if control is Label:
		return not (control as Label).text.is_empty()
	if control is TextureRect:
		return (control as TextureRect).texture != null and control.size.x <= WIDEST_ICON
	return control is Range or control.focus_mode != Control.FOCUS_NONE or control is BaseButton


func _layer_of(item: CanvasItem) -> int:
	var layer := item.get_canvas_layer_node()
	return layer.layer if layer else 0
