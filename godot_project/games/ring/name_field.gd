extends LineEdit
## The field for the player's name. In a browser on a touch screen, the engine types through a
## hidden input of the page, which knows no limit and does not hand the keys back.

const PAGE_INPUT := "document.querySelector('body > input')"


func _ready() -> void:
	if not OS.has_feature("web"):
		return
	JavaScriptBridge.eval("%s?.setAttribute('maxlength', %d)" % [PAGE_INPUT, max_length])
	text_submitted.connect(_take_keys_back.unbind(1))
	focus_exited.connect(_take_keys_back)


func _take_keys_back() -> void:
	JavaScriptBridge.eval("document.getElementById('canvas').focus()")
