use godot::classes::{
    EditorInterface, EditorPlugin, FileAccess, IEditorPlugin, Os, ProjectSettings,
};
use godot::prelude::*;

const PLUGIN: &str = "arcade_kit";
/// `editor/plugin.gd` sets it when a user turns the plugin off.
const STAYS_OFF: &str = "arcade_kit/plugin_stays_off";
/// Without the plugin, that command would never end.
const CHECK_ARGUMENT: &str = "check_project";

/// Turns the addon's plugin on, without which Godot keeps its widgets out of Create Node.
#[derive(GodotClass)]
#[class(init, internal, tool, base = EditorPlugin)]
struct ArcadePluginStarter {
    base: Base<EditorPlugin>,
}

#[godot_api]
impl IEditorPlugin for ArcadePluginStarter {
    /// The editor starts the project's plugins during its first scan. Turning one on before that would drop the others.
    fn process(&mut self, _delta: f64) {
        let mut editor = EditorInterface::singleton();
        if editor.get_resource_filesystem().is_none_or(|files| files.is_scanning()) {
            return;
        }
        self.base_mut().set_process(false);
        let is_checking = Os::singleton().get_cmdline_user_args().contains(CHECK_ARGUMENT);
        let stays_off =
            !is_checking && ProjectSettings::singleton().get_setting(STAYS_OFF).booleanize();
        let config = format!("res://addons/{PLUGIN}/plugin.cfg");
        let is_there = FileAccess::file_exists(&config);
        if is_there && !stays_off && !editor.is_plugin_enabled(PLUGIN) {
            let _unborrowed = self.base_mut();
            editor.set_plugin_enabled(PLUGIN, true);
        }
    }

    fn ready(&mut self) {
        self.base_mut().set_process(true);
    }
}
