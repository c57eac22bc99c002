extends Label
## Shows one setting as a percentage.

@export var key: String


func _ready() -> void:
	Settings.file.settings_changed.connect(_refresh)
	_refresh()


func _refresh() -> void:
	text = "%d%%" % roundi(Settings.value(key) * 100.0)
