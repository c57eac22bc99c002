extends Node
## Tells the arcade what happens to its page, in the words that a phone or a desktop would use.
##
## The engine reports only that its canvas lost the focus, which it also does to a phone's keyboard.

const UPRIGHT_PHONE := "(orientation: portrait) and (pointer: coarse)"
## Safari, like every browser on an iPhone, keeps the storage of another site's frame only until it
## closes. No feature tells that, so this goes by the browser's name.
const FORGETS_STORAGE := """
(() => {
	const agent = navigator.userAgent;
	const isWebKit = agent.includes("AppleWebKit/") && !agent.includes("Chrome/");
	return isWebKit && Array.from(location.ancestorOrigins).some((each) => each != origin);
})()
"""
## The browser forgets this file with the saves, so the player is told again only after a loss.
const TOLD_OF_FRAME_PATH := "user://told_of_frame"

## The page forgets a callback that nothing holds.
var _callbacks: Array[JavaScriptObject] = []
var _told_of_refusal := false


func _ready() -> void:
	if not OS.has_feature("web"):
		return
	var window: Variant = JavaScriptBridge.get_interface("window")
	_listen(window, "blur", _announce.bind(NOTIFICATION_APPLICATION_FOCUS_OUT))
	_listen(window, "focus", _announce.bind(NOTIFICATION_APPLICATION_FOCUS_IN))
	_listen(window, "pagehide", _announce.bind(NOTIFICATION_APPLICATION_PAUSED))
	_listen(window.document, "visibilitychange", _on_visibility_changed)
	_listen(window.matchMedia(UPRIGHT_PHONE), "change", _on_turned)
	# Sent by shell.html.
	_listen(window, "storagefailed", _tell_of_refusal.call_deferred)
	if not OS.is_userfs_persistent():
		_tell_of_refusal.call_deferred()
	elif JavaScriptBridge.eval(FORGETS_STORAGE) and not FileAccess.file_exists(TOLD_OF_FRAME_PATH):
		_tell_of_frame.call_deferred()


func _listen(source: Variant, event: String, handler: Callable) -> void:
	var callback := JavaScriptBridge.create_callback(func(_event: Array) -> void: handler.call())
	_callbacks.append(callback)
	source.addEventListener(event, callback)


func _announce(what: int) -> void:
	get_tree().root.propagate_notification(what)


## A hidden page gets no frames, but its music would play on.
func _on_visibility_changed() -> void:
	var is_hidden: bool = JavaScriptBridge.eval("document.hidden")
	AudioServer.set_bus_mute(AudioServer.get_bus_index(&"Master"), is_hidden)
	_announce(NOTIFICATION_APPLICATION_PAUSED if is_hidden else NOTIFICATION_APPLICATION_RESUMED)


## The page's request to turn the phone back then covers the game.
func _on_turned() -> void:
	if JavaScriptBridge.eval("matchMedia('%s').matches" % UPRIGHT_PHONE):
		_announce(NOTIFICATION_APPLICATION_FOCUS_OUT)


func _tell_of_refusal() -> void:
	if not _told_of_refusal:
		_told_of_refusal = true
		_warn(tr("This browser refuses to store the game's files."))


func _tell_of_frame() -> void:
	await _warn(tr("This browser forgets the saves of a game that runs inside another site."))
	FileAccess.open(TOLD_OF_FRAME_PATH, FileAccess.WRITE)


func _warn(trouble: String) -> void:
	_announce(NOTIFICATION_APPLICATION_FOCUS_OUT)
	var outcome := tr("You can play, but careers, scores and settings may be lost when you leave.")
	var answers: Array[String] = [tr("OK")]
	await Arcade.ask("%s\n\n%s" % [trouble, outcome], answers)
