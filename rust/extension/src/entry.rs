//! What happens as Godot loads and unloads the library.

use crate::{combat, files, garden, kit};
use godot::classes::{Engine, Os};
use godot::prelude::*;

struct ArcadeKit;

#[gdextension]
unsafe impl ExtensionLibrary for ArcadeKit {
    fn on_stage_init(stage: InitStage) {
        // One library serves the editor and exports, so it carries its help on purpose. Between
        // these two stages the crate would warn of that in an export; nothing else reads the flag.
        match stage {
            InitStage::Servers => godot::sys::set_editor_binary(true),
            InitStage::Scene => {
                godot::sys::set_editor_binary(Os::singleton().has_feature("editor"));
                combat::set_observer(&garden::Creatures);
                files::made::allow::<combat::space::CombatSpace2D>();
                files::made::allow::<combat::space::CombatSpace3D>();
                // Godot takes the debugger's messages as soon as any script runs.
                combat::debugger::listen();
            }
            #[cfg(not(target_family = "wasm"))]
            InitStage::Editor => crate::tools::help::mend_keywords(),
            InitStage::MainLoop => {
                files::browser::catch_up();
                combat::sync::add_to_window();
            }
            _ => {}
        }
    }

    fn on_stage_deinit(stage: InitStage) {
        if stage != InitStage::Scene {
            return;
        }
        files::background::finish();
        combat::debugger::shut_down();
        combat::space::world::shut_down();
        kit::shut_down();
        let is_quitting = Engine::singleton().get_main_loop().is_none();
        if is_quitting {
            combat::cycles::open_all();
            kit::release_survivors();
        }
    }
}
