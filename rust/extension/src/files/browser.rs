//! On the web, keeps the journal of saves in `localStorage`, and has the engine store the files.

use arcade_rules::files::Journal;
use godot::classes::{Engine, Json, Os};
use godot::prelude::*;
use std::path::Path;
use std::sync::Once;

pub const IS_WEB: bool = cfg!(target_family = "wasm");

/// Once, before anything reads a file: brings back the saves that a reload cut off.
pub fn catch_up() {
    static ONCE: Once = Once::new();
    if IS_WEB {
        ONCE.call_once(|| change_journal(Journal::catch_up));
    }
}

pub fn store(file: &Path) {
    if IS_WEB {
        change_journal(|journal| journal.record(file));
    }
}

fn change_journal(change: impl FnOnce(&mut Journal) -> std::io::Result<()>) {
    let Some(mut bridge) = Engine::singleton().get_singleton("JavaScriptBridge") else { return };
    // Games on one site share its storage.
    let key = quoted(&format!("arcade_kit journal {}", Os::singleton().get_user_data_dir()));
    let text = evaluate(&mut bridge, &format!("localStorage.getItem({key})"));
    let mut journal = Journal::from_text(&text.try_to::<String>().unwrap_or_default());
    if let Err(cause) = change(&mut journal) {
        godot_warn!("A save may not survive a reload: {cause}");
    }
    evaluate(&mut bridge, &format!("localStorage.setItem({key}, {})", quoted(&journal.to_text())));
    // The engine does this only after writes of its own.
    bridge.call("force_fs_sync", &[]);
}

/// If `localStorage` is full or refused, the engine still stores the files.
fn evaluate(bridge: &mut Gd<Object>, script: &str) -> Variant {
    bridge.call("eval", vslice![format!("try {{ {script} }} catch {{}}"), true])
}

fn quoted(text: &str) -> GString {
    Json::stringify(&text.to_variant())
}
