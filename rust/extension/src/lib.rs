//! The Godot classes of Arcade Kit: properties, argument checks and signals over `arcade_rules`.
//! `///` on a class or its members is the editor's F1 help.

mod artillery;
mod boxing;
mod files;
mod garden;
mod hud;
mod kit;
mod stats;

use godot::prelude::*;

struct ArcadeKit;

#[gdextension]
unsafe impl ExtensionLibrary for ArcadeKit {
    fn on_stage_init(stage: InitStage) {
        // One library serves the editor and exports, so it carries its help on purpose. godot
        // warns about that in every exported game, and reads only this variable to stay quiet.
        const SUPPRESSED: &str = "GDRUST_SUPPRESSED_WARNINGS";
        if stage == InitStage::Core && std::env::var_os(SUPPRESSED).is_none() {
            // SAFETY: the engine is starting on its main thread, and runs no job on any other yet.
            unsafe { std::env::set_var(SUPPRESSED, "RegisterDocsInExport") };
        }
    }

    fn on_stage_deinit(stage: InitStage) {
        if stage == InitStage::Scene {
            kit::shut_down();
        }
    }
}
