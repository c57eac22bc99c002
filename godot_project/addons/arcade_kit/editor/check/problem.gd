@tool
extends RefCounted
## One line of Check Project.

const Place := preload("../project/place.gd")

var text: String
var place: Place
## It lives only as long as the survey.
var culprit: Object


func _init(fault: String, at: Place, of: Object = null) -> void:
	text = fault
	place = at if at else Place.new()
	culprit = of


func _to_string() -> String:
	return "%s: %s" % [place, text]
