//! `Engine` and `OS` outlive the library. A Resource of the kit in their metadata would be freed
//! after its code has gone, and crash the game as it quits.

use godot::builtin::{AnyArray, AnyDictionary};
use godot::classes::Engine;
use godot::global::is_same;
use godot::prelude::*;

/// `#[kit_class]` marks every Resource and RefCounted with this.
pub trait KitResource {}

/// Removes the entries that hold one, and no others.
pub fn release_survivors() {
    for name in ["Engine", "OS"] {
        let Some(mut singleton) = Engine::singleton().get_singleton(name) else { continue };
        for key in singleton.get_meta_list().iter_shared() {
            if holds_ours(&singleton.get_meta(&key), &mut Vec::new()) {
                singleton.remove_meta(&key);
            }
        }
    }
}

/// `seen` ends the search in a value that holds itself.
fn holds_ours(value: &Variant, seen: &mut Vec<Variant>) -> bool {
    if value.try_to::<DynGd<RefCounted, dyn KitResource>>().is_ok() {
        return true;
    }
    let parts = parts_of(value);
    if parts.is_empty() || seen.iter().any(|each| is_same(each, value)) {
        return false;
    }
    seen.push(value.clone());
    parts.iter().any(|part| holds_ours(part, seen))
}

fn parts_of(value: &Variant) -> Vec<Variant> {
    match value.get_type() {
        VariantType::ARRAY => value.to::<AnyArray>().iter_shared().collect(),
        VariantType::DICTIONARY => {
            let dictionary = value.to::<AnyDictionary>();
            dictionary.iter_shared().flat_map(<[Variant; 2]>::from).collect()
        }
        VariantType::CALLABLE => {
            value.to::<Callable>().get_bound_arguments().iter_shared().collect()
        }
        VariantType::OBJECT => {
            value.try_to().map(|holder| metadata_of(&holder)).unwrap_or_default()
        }
        _ => Vec::new(),
    }
}

/// Scripts have ended by now, so their variables cannot be read.
fn metadata_of(holder: &Gd<RefCounted>) -> Vec<Variant> {
    holder.get_meta_list().iter_shared().map(|key| holder.get_meta(&key)).collect()
}
