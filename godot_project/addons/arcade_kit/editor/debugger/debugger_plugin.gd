@tool
extends EditorDebuggerPlugin
## Gives each session of the Debugger a Combat tab.

const KitCombatTab := preload("combat_tab.gd")
const COMBAT_TAB := preload("combat_tab.tscn")

var _tabs: Dictionary[int, KitCombatTab] = {}


func _setup_session(id: int) -> void:
	_tabs[id] = COMBAT_TAB.instantiate()
	get_session(id).add_session_tab(_tabs[id])
	_tabs[id].attach(get_session(id))


func _has_capture(prefix: String) -> bool:
	return prefix == KitCombatTab.CHANNEL


func _capture(_message: String, report: Array, id: int) -> bool:
	_tabs[id].take_report(report)
	return true


## Just before a game is started.
func note_open_tabs() -> void:
	for tab: KitCombatTab in _tabs.values():
		tab.reopens = tab.is_visible_in_tree()
