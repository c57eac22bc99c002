@tool
extends VBoxContainer
## The Debugger's Combat tab. The game works for it only while it shows and is not paused.

const KitCreatureList := preload("creature_list.gd")
const KitHitList := preload("hit_list.gd")
const KitPlace := preload("../project/place.gd")
## The library's combat/debugger has the other end of each message.
const CHANNEL := "arcade_combat"
## After Stack Trace and Errors.
const TAB_PLACE := 2

## Godot turns to other tabs as a game starts. On, this one comes back.
var reopens := false

var _session: EditorDebuggerSession
var _is_watching := false
var _rows_left_out := 0

@onready var _hits: KitHitList = %Hits
@onready var _creatures: KitCreatureList = %Creatures
@onready var _filter: LineEdit = %Filter
@onready var _shows_hits: Button = %ShowsHits
@onready var _shows_misses: Button = %ShowsMisses
@onready var _pause: Button = %Pause
@onready var _status: Label = %Status


func attach(session: EditorDebuggerSession) -> void:
	if not is_node_ready():
		await ready
	_session = session
	# As the last tab, it would be out of sight in a narrow window.
	get_parent().move_child(self, mini(TAB_PLACE, get_index()))
	_session.started.connect(_on_started, CONNECT_DEFERRED)
	_session.stopped.connect(_follow_game, CONNECT_DEFERRED)
	visibility_changed.connect(_follow_game)
	_filter.right_icon = get_theme_icon(&"Search", &"EditorIcons")
	_pause.icon = get_theme_icon(&"Pause", &"EditorIcons")
	(%Clear as Button).icon = get_theme_icon(&"Clear", &"EditorIcons")
	_follow_game()


## It has the new rows, how many were left out, the creatures and how many there are.
func take_report(report: Array) -> void:
	if _is_watching:
		_hits.add(report[0])
		_rows_left_out += report[1]
		_creatures.show_creatures(report[2], report[3])
		_show_status()


func _exit_tree() -> void:
	# Godot moves a dock by taking it out of the tree.
	_follow_game.call_deferred()
	if _is_watching:
		_is_watching = false
		_send("stop")


func _on_started() -> void:
	_clear()
	_creatures.forget()
	_pause.button_pressed = false
	if reopens:
		_open()
	_is_watching = false
	_follow_game()


func _open() -> void:
	show()
	var ancestor := get_parent()
	while ancestor and ancestor is not EditorDock:
		ancestor = ancestor.get_parent()
	if ancestor:
		(ancestor as EditorDock).make_visible()


func _follow_game() -> void:
	if _session == null:
		return
	var watches := _session.is_active() and is_visible_in_tree() and not _pause.button_pressed
	if watches != _is_watching:
		_is_watching = watches
		_send_wishes()
		_send("start" if watches else "stop")
	_show_status()


func _send_wishes() -> void:
	var kinds := [_shows_hits.button_pressed, _shows_misses.button_pressed]
	_send("show", [_filter.text] + kinds + [_creatures.get_unfolded()])


func _send(message: String, data := []) -> void:
	if _session and _session.is_active():
		_session.send_message("%s:%s" % [CHANNEL, message], data)


func _show_status() -> void:
	if not _session.is_active():
		_status.text = "Run the game with this tab open."
	elif _pause.button_pressed:
		_status.text = "Paused. The game goes on."
	elif _rows_left_out:
		_status.text = "%d rows came too fast. Filter to see them." % _rows_left_out
	else:
		_status.text = ""


func _clear() -> void:
	_hits.forget()
	_rows_left_out = 0
	_show_status()


func _on_filter_changed() -> void:
	_rows_left_out = 0
	_hits.filter(_filter.text, _shows_hits.button_pressed, _shows_misses.button_pressed)
	_creatures.filter(_filter.text)
	_send_wishes()


## A subject is a name, an id in the game, and a scene with a path in it.
func _on_subject_clicked(subject: Array) -> void:
	if not _session.is_active():
		_on_subject_activated(subject)
	elif subject[1]:
		_session.send_message("scene:inspect_objects", [[subject[1]], true])


func _on_subject_activated(subject: Array) -> void:
	if subject[2]:
		KitPlace.new(subject[2], subject[3]).reveal()
