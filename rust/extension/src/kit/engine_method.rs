//! The engine's own methods, for the few calls where the crate's checks cost more than the call.

use godot::prelude::*;
use godot::sys;
use std::ptr;

/// `hash` is from Godot's `extension_api.json`. None if this Godot has no such method.
pub fn engine_method(class: &str, name: &str, hash: i64) -> Option<sys::GDExtensionMethodBindPtr> {
    let names = [class, name].map(StringName::from);
    let [class, name] = names.each_ref().map(|name| ptr::from_ref(name).cast());
    // SAFETY: a StringName has the engine's own layout, and both names outlive the look-up.
    let found = unsafe { sys::interface_fn!(classdb_get_method_bind)(class, name, hash) };
    (!found.is_null()).then_some(found)
}
