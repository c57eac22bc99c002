//! A node outside the tree belongs to the thread that holds it; one inside, to the main thread.

use super::refuse;
use godot::prelude::*;
use std::cell::OnceCell;

thread_local! {
    static IS_MAIN: OnceCell<bool> = const { OnceCell::new() };
}

/// Remembered, since every call and signal asks.
pub fn is_main() -> bool {
    IS_MAIN.with(|is_main| *is_main.get_or_init(godot::init::is_main_thread))
}

/// Whether this thread may use the object.
pub fn is_in_reach<T: GodotClass>(object: &Gd<T>) -> bool {
    is_id_in_reach(object.instance_id_unchecked())
}

pub fn is_id_in_reach(id: InstanceId) -> bool {
    is_main() || !is_in_tree(id)
}

fn is_in_tree(id: InstanceId) -> bool {
    Gd::<Node>::try_from_instance_id(id).is_ok_and(|node| node.is_inside_tree())
}

/// Passes on `in_reach`, and logs one error if it is false.
pub fn may_call<T: GodotClass>(member: &str, in_reach: bool) -> bool {
    if !in_reach {
        let advice = "cannot be used from another thread while the node is in the scene tree. \
            Use call_deferred or set_deferred, so that it runs on the main thread";
        refuse::<T>(member, advice);
    }
    in_reach
}
