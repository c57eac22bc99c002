@tool
extends EditorPlugin
## Puts the designer's tools into the editor.

const KitBalanceDock := preload("balance_dock.gd")
const KitCheckDock := preload("check/check_dock.gd")
const KitDebuggerPlugin := preload("debugger/debugger_plugin.gd")
const KitFiles := preload("project/files.gd")
const KitOnExport := preload("check/on_export.gd")
const KitPresets := preload("presets.gd")
const KitTableDock := preload("table/table_dock.gd")
const KitTranslationParser := preload("translation/parser.gd")
const CHECK_DOCK := preload("check/check_dock.tscn")
const TABLE_DOCK := preload("table/table_dock.tscn")
const ADD_FIGHTER := "Add Fighter"
const CHECK_PROJECT := "Check Project"
const BALANCE_TABLE := "Balance Table"
const TOOLBARS: Dictionary[String, CustomControlContainer] = {
	"2d": CONTAINER_CANVAS_EDITOR_MENU, "3d": CONTAINER_SPATIAL_EDITOR_MENU
}

var _debugger := KitDebuggerPlugin.new()
var _on_export := KitOnExport.new()
var _translation_parser := KitTranslationParser.new(self)
var _table: KitTableDock = TABLE_DOCK.instantiate()
var _buttons: Dictionary[String, Button] = {}
var _docks: Dictionary[String, EditorDock] = {}


func _enter_tree() -> void:
	_declare_setting(KitFiles.SKIPPED, KitFiles.USUALLY_SKIPPED)
	_declare_setting(KitOnExport.IS_ON, true)
	_declare_setting(KitBalanceDock.REPLAY_SCENE, "")
	add_tool_submenu_item(ADD_FIGHTER, KitPresets.new(TOOLBARS.keys()))
	add_tool_menu_item(CHECK_PROJECT, _check_project)
	add_tool_menu_item(BALANCE_TABLE, func() -> void: _docks[BALANCE_TABLE].make_visible())
	for dimension: String in TOOLBARS:
		_add_button(dimension)
	add_bottom_dock(BALANCE_TABLE, _table)
	add_debugger_plugin(_debugger)
	add_export_plugin(_on_export)
	add_translation_parser_plugin(_translation_parser)
	_on_export.checked.connect(_show_check)


func _exit_tree() -> void:
	for item: String in [ADD_FIGHTER, CHECK_PROJECT, BALANCE_TABLE]:
		remove_tool_menu_item(item)
	for dimension: String in _buttons:
		remove_control_from_container(TOOLBARS[dimension], _buttons[dimension])
		_buttons[dimension].free()
	for dock: EditorDock in _docks.values():
		remove_dock(dock)
		dock.free()
	remove_debugger_plugin(_debugger)
	remove_export_plugin(_on_export)
	remove_translation_parser_plugin(_translation_parser)


func before_play() -> void:
	_debugger.note_open_tabs()


func after_scene_closed() -> void:
	_table.let_go()


func add_bottom_dock(title: String, content: Control) -> void:
	var dock := EditorDock.new()
	dock.title = title
	dock.default_slot = EditorDock.DOCK_SLOT_BOTTOM
	dock.available_layouts = EditorDock.DOCK_LAYOUT_HORIZONTAL | EditorDock.DOCK_LAYOUT_FLOATING
	content.custom_minimum_size *= EditorInterface.get_editor_scale()
	dock.add_child(content)
	add_dock(dock)
	_docks[title] = dock


func _add_button(dimension: String) -> void:
	var button := Button.new()
	button.text = ADD_FIGHTER
	button.theme_type_variation = &"FlatMenuButton"
	button.icon = load(
		(get_script() as Script).resource_path.get_base_dir().path_join("../icons/CombatStats.svg")
	)
	button.tooltip_text = "Adds one of Arcade Kit's ready-made fighters to the scene."
	var menu := KitPresets.new([dimension])
	button.add_child(menu)
	button.pressed.connect(
		func() -> void:
			menu.popup(
				Rect2(button.get_screen_position() + Vector2(0, button.size.y), Vector2.ZERO)
			)
	)
	add_control_to_container(TOOLBARS[dimension], button)
	_buttons[dimension] = button


func _declare_setting(setting: String, usual: Variant) -> void:
	if not ProjectSettings.has_setting(setting):
		ProjectSettings.set_setting(setting, usual)
	ProjectSettings.set_initial_value(setting, usual)
	ProjectSettings.set_as_basic(setting, true)


func _check_project() -> void:
	_show_check(KitCheckDock.KitProjectCheck.new())


func _show_check(check: KitCheckDock.KitProjectCheck) -> void:
	if CHECK_PROJECT not in _docks:
		add_bottom_dock(CHECK_PROJECT, CHECK_DOCK.instantiate())
	(_docks[CHECK_PROJECT].get_child(0) as KitCheckDock).show_check(check)
	_docks[CHECK_PROJECT].make_visible()
