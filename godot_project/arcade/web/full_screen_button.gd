extends Button
## Shown only in a browser that has a full screen. It allows one only after a press, so the setting
## that a desktop keeps would not do.

## The engine would enlarge only its canvas, and shut out the field that a phone's keyboard needs.
const TOGGLE := """
if (document.fullscreenElement) {
	document.exitFullscreen();
} else {
	document.documentElement.requestFullscreen()
		.then(() => screen.orientation.lock("landscape"))
		.catch(() => {});
}
"""


func _ready() -> void:
	visible = OS.has_feature("web") and JavaScriptBridge.eval("document.fullscreenEnabled")


func _pressed() -> void:
	JavaScriptBridge.eval(TOGGLE)
