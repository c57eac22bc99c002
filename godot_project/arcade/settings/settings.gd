extends Node
## The autoload Settings: the player's preferences, applied as they change, and the device in use.

## A binding or the device in use changed.
signal controls_changed

const Language := preload("language.gd")
const TextSize := preload("text_size.gd")
const PATH := "user://settings.json"
const DEFAULTS := {
	"master_volume": 0.8,
	"music_volume": 0.8,
	"effects_volume": 1.0,
	"full_screen": false,
	"reduce_shake": false,
	"reduce_flashing": false,
	"vibration": true,
	"touch_size": 1.0,
	"touch_opacity": 0.75,
	"left_handed": false,
	"game_speed": 1.0,
	"text_size": 1.0,
	"toggle_holds": false,
	"stick_dead_zone": 0.4,
	"floating_stick": false,
	"language": Language.AUTOMATIC,
}
## The least and the most of each number, since a file may hold any.
const LIMITS: Dictionary[String, Array] = {
	"master_volume": [0.0, 1.0],
	"music_volume": [0.0, 1.0],
	"effects_volume": [0.0, 1.0],
	"touch_size": [0.8, 1.3],
	"touch_opacity": [0.2, 1.0],
	"game_speed": [0.5, 1.0],
	"text_size": [1.0, 1.3],
	"stick_dead_zone": [0.1, 0.6],
}

var device := Bindings.Device.TOUCH if TouchControl.shown else Bindings.Device.KEYBOARD:
	set(value):
		if device != value:
			device = value
			TouchControl.shown = device == Bindings.Device.TOUCH
			controls_changed.emit()

var _unsaved := false
var _full_screen := false

@onready var file: SettingsFile = %SettingsFile
@onready var language: Language = %Language


func _ready() -> void:
	_apply()
	Arcade.leaving.connect(save)
	# Unlike _input, this also hears a tap that a touch control takes.
	get_window().window_input.connect(_note_device)
	Storage.open(file, PATH)


func value(key: String) -> Variant:
	var stored: Variant = file.get_value(key, DEFAULTS[key])
	return clampf(stored, LIMITS[key][0], LIMITS[key][1]) if key in LIMITS else stored


func is_on(key: String) -> bool:
	return value(key)


## Takes effect at once, and is saved by [method save].
func change(key: String, to: Variant) -> void:
	_unsaved = true
	file.set_value(key, to)


## For a fact of play, which needs no applying: that would let go of a held key that was rebound.
func remember(key: String) -> void:
	file.set_block_signals(true)
	change(key, true)
	file.set_block_signals(false)


func save() -> void:
	if _unsaved:
		_unsaved = not Storage.save(file, PATH)


func _apply() -> void:
	for bus: String in ["Master", "Music", "Effects"]:
		var volume: float = value(bus.to_lower() + "_volume")
		AudioServer.set_bus_volume_linear(AudioServer.get_bus_index(bus), volume)
	if _full_screen != is_on("full_screen") and OS.has_feature("pc"):
		_full_screen = not _full_screen
		get_window().mode = Window.MODE_FULLSCREEN if _full_screen else Window.MODE_WINDOWED
	TouchCluster.configure(value("touch_size"), value("touch_opacity"), is_on("left_handed"))
	(%TextSize as TextSize).factor = value("text_size")
	language.choice = value("language")
	Bindings.apply(file)
	controls_changed.emit()


func _note_device(event: InputEvent) -> void:
	if event is InputEventKey:
		InputNames.learn(event)
	if event is InputEventScreenTouch:
		device = Bindings.Device.TOUCH
	elif Bindings.encode(event) and event.is_pressed():
		device = Bindings.device_of(event)
