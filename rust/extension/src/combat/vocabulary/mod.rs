//! The attributes, damage types and tags that this game uses.

mod project;

use crate::kit::{lock, prelude::*};
use arcade_rules::combat::{Attribute, Vocabulary};
use godot::register::info::PropertyHint;
use std::collections::BTreeMap;
use std::sync::Mutex;

/// The names in its samples are not the game's.
pub const ADDON_FOLDER: &str = "addons/arcade_kit";

/// In a running game, of all that has been loaded: an attribute stays right after its last bearer has gone.
static PLAYED: Mutex<Vocabulary> = Mutex::new(Vocabulary::new());
/// In the editor, by object, so that a name is forgotten once it is corrected.
static EDITED: Mutex<BTreeMap<InstanceId, Vocabulary>> = Mutex::new(BTreeMap::new());

pub fn declare(owner: InstanceId, names: Vocabulary) {
    if kit::in_editor() {
        lock(&EDITED).insert(owner, names);
    } else {
        lock(&PLAYED).add(&names);
    }
}

pub fn with_known<R>(work: impl FnOnce(&Vocabulary) -> R) -> R {
    if !kit::in_editor() {
        return work(&lock(&PLAYED));
    }
    let mut known = project::vocabulary();
    lock(&EDITED).retain(|owner, names| {
        let is_alive = owner.lookup_validity();
        if is_alive {
            known.add(names);
        }
        is_alive
    });
    work(&known)
}

/// For `Kit::adjust_property`. It knows a property by its name.
pub fn suggest(property: &mut PropertyInfo) {
    if !kit::in_editor() {
        return;
    }
    let names = match property.property_name.to_string().as_str() {
        "attribute" | "per" | "max_attribute" | "charges_attribute" | "attributes" | "scaling" => {
            Vocabulary::attribute_names
        }
        "type" | "resistances" => Vocabulary::type_names,
        "tags" | "required_tags" | "immune_tags" | "blocked_by" => Vocabulary::tag_names,
        _ => return,
    };
    let mut names = with_known(names);
    // These would end a name or the list.
    names.retain(|name| !name.is_empty() && !name.contains([',', ':', ';', '/']));
    if property.property_name == "attributes" {
        names.retain(|name| !Attribute::named(name).is_maximum());
    }
    let list = names.join(",");
    let entry = format!(
        "{}/{}:{list}",
        VariantType::STRING_NAME.ord(),
        PropertyHint::ENUM_SUGGESTION.ord()
    );
    let (hint, text) = match property.variant_type {
        VariantType::ARRAY => (PropertyHint::TYPE_STRING, entry),
        VariantType::DICTIONARY => {
            (PropertyHint::TYPE_STRING, format!("{entry};{}:", VariantType::FLOAT.ord()))
        }
        _ => (PropertyHint::ENUM_SUGGESTION, list),
    };
    property.hint_info.hint = hint;
    property.hint_info.hint_string = text.as_str().into();
}
