extends "progress_case.gd"

const GAME_SCENES := {
	garden = "res://games/garden/garden.tscn",
	ring = "res://games/ring/fight.tscn",
	weapon_master = "res://games/weapon_master/weapon_master.tscn",
	artillery = "res://games/artillery/artillery.tscn"
}
## Each with the insets of its notch.
const SCREENS := {
	"4x3": [Vector2i(800, 600), Vector4.ZERO],
	"16x9": [SCREEN, Vector4.ZERO],
	"21x9": [Vector2i(1045, 448), Vector4.ZERO],
	"notch": [Vector2i(970, 448), Vector4(52, 0, 52, 20)]
}


func is_shown(control):
	var node = control
	while node is CanvasItem and node.modulate.a > 0.0:
		node = node.get_parent()
	return (
		control.is_visible_in_tree()
		and not node is CanvasItem
		and not (node is CanvasLayer and not node.visible)
	)


## The outermost things that a player sees or touches on the HUD's layers.
func parts(node):
	var solid = (
		node is TouchButton
		or node is TouchPad
		or node is PanelContainer
		or node is ProgressBar
		or node is Label and node.text
	)
	if solid:
		return [node] if is_shown(node) and node.get_canvas_layer_node() else []
	return node.get_children().reduce(func(found, child): return found + parts(child), [])


func open_by_touch(path, screen):
	get_window().size = screen[0]
	SafeArea.simulated_insets = screen[1]
	Settings.device = Bindings.Device.TOUCH
	var game = await open(path)
	for meter in game.find_children("*", "ComboMeter"):
		for hit in 12:
			meter.register_hit()
	await frames(110)
	return game


func test_nothing_overlaps_or_is_cut_off_and_targets_are_48_dp():
	for screen in SCREENS:
		var size = Vector2(SCREENS[screen][0])
		var insets = SCREENS[screen][1]
		var safe = Rect2(Vector2.ZERO, size).grow_individual(
			-insets.x, -insets.y, -insets.z, -insets.w
		)
		var dp_per_pixel = 6.0 * 160.0 / size.length()
		for id in GAME_SCENES:
			var found = parts(await open_by_touch(GAME_SCENES[id], SCREENS[screen]))
			shot("layout_%s_%s" % [id, screen])
			check(found.size() >= 5)
			for part in found:
				var area = part.get_global_rect()
				var where = "%s at %s: %s" % [id, screen, part.name]
				check(safe.grow(0.5).encloses(area), where + " is cut off")
				check(area.position != safe.position, where + " has lost its place")
				check(
					(
						not part is TouchControl
						or minf(area.size.x, area.size.y) * dp_per_pixel >= 48.0
					),
					where + " is small"
				)
				for other in found.slice(0, found.find(part)):
					check(
						not area.grow(-0.5).intersects(other.get_global_rect()),
						where + " covers " + other.name
					)


func test_the_weapon_master_hud_covers_under_15_percent():
	var game = await open_by_touch(GAME_SCENES.weapon_master, SCREENS["16x9"])
	game.get_node("%Boss").show()
	game.find_child("Intro").hide()
	game.find_child("Hints").hide()
	await frames(2)
	var covered = parts(game).reduce(
		func(sum, part): return sum + part.get_global_rect().get_area(), 0.0
	)
	check(covered / (SCREEN.x * SCREEN.y) < 0.15, "it covers %d px²" % covered)
