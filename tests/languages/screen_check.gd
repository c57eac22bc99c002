extends RefCounted
## Finds the text on the screen that a player cannot read whole.
##
## A part is a text, or a box that text must keep off: a button, a bar or a panel.

const ShownText := preload("shown_text.gd")
## Parts may touch by this many pixels.
const SLACK := 1.0
## Two lines of the largest text.
const LOWEST_LIST := 50.0


class Part:
	var control: Control
	var words := ""
	## On the screen: the lines of a label, or else the whole control.
	var areas: Array[Rect2] = []
	var bounds: Rect2
	## What the lists around it let show.
	var window: Rect2
	## It moves with something in the game's world, and so may pass behind the HUD.
	var floats := false


## The parts that show, from the back to the front.
var parts: Array[Part] = []
## Each is a control, and what is wrong with it.
var faults := []

var _screen: Rect2
## Most texts stay as they are from one look to the next.
var _measured := {}


func look(viewport):
	_screen = viewport.get_visible_rect()
	faults = []
	parts = []
	for control in _find_shown(viewport):
		_add_part(control)
	for part in parts:
		_check_place(part)
	_check_overlaps()
	return faults


## Less those behind a shade or a backdrop that has a menu on it.
func _find_shown(viewport):
	var layers = {}
	_collect(viewport, 0, layers)
	layers.sort()
	var shown = []
	var is_covered = false
	for layer in layers:
		for control in layers[layer]:
			if control is ColorRect or control is TextureRect and control is not TouchControl:
				is_covered = is_covered or _covers_screen(control)
			elif _is_box(control) or ShownText.words_of(control):
				if is_covered:
					shown.clear()
					is_covered = false
				shown.append(control)
	return shown


func _collect(parent: Node, layer: int, layers: Dictionary):
	for node in parent.get_children(parent is TabContainer):
		if node is CanvasLayer:
			if node.visible:
				_collect(node, node.layer, layers)
		elif node is not CanvasItem or node.visible and node.modulate.a > 0.0:
			if node is Control:
				layers.get_or_add(layer, []).append(node)
			if node.get_child_count() > 0:
				_collect(node, layer, layers)


func _covers_screen(control):
	var is_dense = control.texture != null if control is TextureRect else control.color.a > 0.5
	return is_dense and _area_of(control).grow(SLACK).encloses(_screen)


func _is_box(control):
	if control is Button:
		return not control.flat
	if control is Range:
		return true
	return (
		control is Panel
		or control is PanelContainer
		or control is TouchButton
		or control is TouchPad
	)


func _add_part(control):
	var part = Part.new()
	part.control = control
	part.words = ShownText.words_of(control)
	part.floats = (control is Label or control is Range) and control.get_parent() is Node2D
	if part.floats and not _is_in_view(control.get_parent()):
		return
	var lines = [Rect2(Vector2.ZERO, control.size)]
	if part.words:
		var text = _measure(control, part.words)
		lines = text.lines
		for fault in text.faults:
			faults.append([control, fault])
	var to_screen = control.get_global_transform_with_canvas()
	part.bounds = to_screen * lines[0]
	for line in lines:
		part.areas.append(to_screen * line)
		part.bounds = part.bounds.merge(part.areas[-1])
	parts.append(part)


func _measure(control, words):
	var key = [control.get_instance_id(), words, control.size]
	key.append(control.get_theme_font_size("font_size"))
	if not _measured.has(key):
		_measured[key] = ShownText.new(control, words)
	return _measured[key]


func _is_in_view(thing):
	return _screen.has_point(thing.get_global_transform_with_canvas().origin)


## It must lie in each panel around it, and on the screen. A list frees the way that it scrolls.
func _check_place(part):
	var area = part.bounds
	var must_fit = part.words and not _is_tag(part.control)
	part.window = _screen
	var holder = part.control.get_parent()
	while holder is Control:
		if holder is ScrollContainer:
			if holder.size.y < minf(LOWEST_LIST, holder.get_child(0).size.y):
				faults.append([holder, "is too low to read in"])
			area = _scrolled_into(holder, area)
			part.window = part.window.intersection(_area_of(holder))
		if must_fit and _is_panel(holder) and not _area_of(holder).grow(SLACK).encloses(area):
			faults.append([part.control, "is outside its panel"])
			must_fit = false
		holder = holder.get_parent()
	if not _screen.grow(SLACK).encloses(area):
		faults.append([part.control, "is off the screen"])


func _is_panel(control):
	return (
		control is PanelContainer or control is Panel or control is Button or control.clip_contents
	)


## A label with a background is its own panel, and may be pinned on the edge of another.
func _is_tag(control):
	return control is Label and control.has_theme_stylebox_override("normal")


func _scrolled_into(list, area):
	var window = _area_of(list)
	var modes = [list.horizontal_scroll_mode, list.vertical_scroll_mode]
	for axis in 2:
		if modes[axis] != ScrollContainer.SCROLL_MODE_DISABLED:
			area.position[axis] = window.position[axis]
			area.size[axis] = window.size[axis]
	return area


func _check_overlaps():
	var seen: Array[Rect2] = []
	for part in parts:
		var area := part.bounds.intersection(part.window)
		for index in seen.size():
			if area.intersects(seen[index]):
				_check_pair(part, parts[index])
		seen.append(area)


func _check_pair(front, back):
	if front.floats != back.floats or back.control.is_ancestor_of(front.control):
		return
	if _is_backing(back, front):
		if front.words and not back.bounds.grow(SLACK).encloses(front.bounds):
			faults.append([front.control, "is outside its panel"])
	elif _are_rivals(front, back):
		if front.areas.any(_meets.bind(front.window, back)):
			faults.append([front.control, "covers " + back.control.name])


## An empty panel or button, with the text laid over it by a neighbour in the tree.
func _is_backing(back, front):
	var box = back.control
	var is_empty = _is_panel(box) and not back.words and box.get_child_count() == 0
	return is_empty and box.get_parent().is_ancestor_of(front.control)


## A higher layer may lie over the bare part of a panel. The panel's contents are parts too.
func _are_rivals(front, back):
	var is_one_layer = front.control.get_canvas_layer_node() == back.control.get_canvas_layer_node()
	if not is_one_layer and back.control is PanelContainer:
		return false
	return front.words or back.words or _holds_text(front.control) or _holds_text(back.control)


func _holds_text(box):
	return parts.any(func(part): return part.words and box.is_ancestor_of(part.control))


func _meets(area, window, other):
	var shown = area.intersection(window).intersection(other.window)
	for line in other.areas:
		var shared = shown.intersection(line).size
		if minf(shared.x, shared.y) > SLACK:
			return true
	return false


func _area_of(control):
	return control.get_global_transform_with_canvas() * Rect2(Vector2.ZERO, control.size)
