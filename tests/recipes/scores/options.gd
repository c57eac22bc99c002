extends SettingsFile

const PATH := "user://options.json"


func _ready() -> void:
	load_from(PATH)
	AudioServer.set_bus_volume_linear(0, get_value("volume", 1.0))


func set_volume(volume: float) -> void:
	AudioServer.set_bus_volume_linear(0, volume)
	set_value("volume", volume)
	save_to(PATH)
