@tool
@icon("../icons/LivesCounter.svg")
class_name LivesCounter
extends HBoxContainer
## Shows the lives of a [Lives] node as an icon and a number.
##
## The number is shown in a child [Label] named [code]Count[/code]. If there is none, a default one
## is added.

const _ADVICE := preload("../support/advice.gd")
const _PARTS := preload("../support/parts.gd")
const _SOURCE_LINK := preload("../support/source_link.gd")
const _SCENE := "res://addons/arcade_kit/hud/lives_counter.tscn"

## The lives to show. You can change this at any time. If it is empty, the last number stays.
@export var lives: Lives:
	get:
		return _lives_link.source
	set(value):
		_lives_link.source = value

var _lives_link := _SOURCE_LINK.new(self, {&"lives_changed": _show_count}, _show_lives)
var _count_part: Label


func _notification(what: int) -> void:
	if what == NOTIFICATION_POST_ENTER_TREE:
		if get_child_count() == 0:
			_PARTS.obtain(self, "Icon", TextureRect, _SCENE)
		_count_part = _PARTS.obtain(self, "Count", Label, _SCENE)
		_show_lives()


func _get_configuration_warnings() -> PackedStringArray:
	return _ADVICE.on_source(self, "lives", "Lives")


func _show_lives() -> void:
	if lives and _lives_link.is_live():
		_show_count(lives.lives)


func _show_count(count: int) -> void:
	if is_instance_valid(_count_part):
		_count_part.text = "x%d" % count
