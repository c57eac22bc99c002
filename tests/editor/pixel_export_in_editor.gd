@tool
extends "res://tests/editor/editor_case.gd"

const Halver := preload("res://addons/pixel_export/halver.gd")


func test_a_picture_is_halved_only_if_nothing_that_shows_is_lost():
	var picture = Image.create_empty(4, 2, false, Image.FORMAT_RGBA8)
	picture.fill_rect(Rect2i(0, 0, 2, 2), Color.RED)
	picture.set_pixel(3, 1, Color(Color.BLUE, 0.0))
	var half = Halver.halve(picture)
	same([half.get_size(), half.get_pixel(0, 0)], [Vector2i(2, 1), Color.RED])
	same(Halver.halve(picture.get_region(Rect2i(0, 0, 3, 2))), null)
	picture.set_pixel(3, 1, Color.BLUE)
	same(Halver.halve(picture), null)
