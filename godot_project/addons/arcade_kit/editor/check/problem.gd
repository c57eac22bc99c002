@tool
extends RefCounted
## One line of Check Project.

const KitPlace := preload("../project/place.gd")

var text: String
var place: KitPlace
## It lives only as long as the survey.
var culprit: Object


func _init(fault: String, at: KitPlace, of: Object = null) -> void:
	text = fault
	place = at if at else KitPlace.new()
	culprit = of


func _to_string() -> String:
	return "%s: %s" % [place, text]
