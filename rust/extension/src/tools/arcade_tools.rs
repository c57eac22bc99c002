use super::{duel, sheet};
use crate::kit::{Warns, prelude::*};
use arcade_rules::tools::names::{self, Mention};

/// An internal class for the addon's editor tools. Do not use it directly.
#[derive(GodotClass)]
#[class(no_init, internal, tool, base = Object)]
struct ArcadeTools;

// `editor/library.gd` has the other end of each, but for the first.
#[godot_api]
impl ArcadeTools {
    /// For the manual's class reference. Godot's `--doctool` leaves out an extension's descriptions.
    #[cfg(not(target_family = "wasm"))]
    #[func]
    fn help_pages() -> PackedStringArray {
        super::help::pages().map(|page| GString::from(&page)).collect()
    }

    #[func]
    fn warnings_of(node: Gd<Node>) -> PackedStringArray {
        let node = node.try_dynify::<dyn Warns>().ok();
        node.map(|node| node.dyn_bind().kit_warnings()).unwrap_or_default()
    }

    #[func]
    fn name_mistakes(mentions: GString) -> PackedStringArray {
        let mentions: Vec<Mention> = from_json(&mentions);
        let mistakes = names::mistakes(&mentions).into_iter().map(Option::unwrap_or_default);
        mistakes.map(|text| GString::from(&text)).collect()
    }

    #[func]
    fn time_to_kill(attack: VarDictionary, target: VarDictionary, pace: f64) -> VarDictionary {
        duel::time_to_kill(&attack, &target, pace)
    }

    #[func]
    fn write_sheet(rows: GString) -> GString {
        arcade_rules::tools::sheet::write(&from_json::<Vec<_>>(&rows)).as_str().into()
    }

    #[func]
    fn read_sheet(path: GString, rows: GString) -> VarDictionary {
        sheet::read(&path, &from_json::<Vec<_>>(&rows))
    }

    /// A number, or else why the text is none.
    #[func]
    fn read_cell(text: GString, cell: GString) -> Variant {
        match from_json::<arcade_rules::tools::sheet::Cell>(&cell).read(&text.to_string()) {
            Ok(value) => value.to_variant(),
            Err(fault) => fault.to_variant(),
        }
    }
}

fn from_json<T: serde::de::DeserializeOwned>(text: &GString) -> T {
    serde_json::from_str(&text.to_string()).expect("the addon's own scripts wrote it")
}
