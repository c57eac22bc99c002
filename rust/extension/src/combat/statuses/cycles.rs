//! A status whose tick or trigger applies it again holds itself, so Godot would never free it. This watches
//! such a circle, and opens it once nothing else holds it.

use super::{CombatStatus, catalogue, parts};
use crate::kit::{Shared, local, prelude::*};
use std::collections::{BTreeMap, BTreeSet};

local!(WATCHED: BTreeSet<InstanceId>);

/// For a status that may be in a circle. One that is not is forgotten in the next frame.
pub fn watch(status: InstanceId) {
    if !godot::init::is_main_thread() || kit::in_editor() {
        return;
    }
    let is_first = WATCHED.with(|watched| {
        let mut watched = watched.borrow_mut();
        watched.insert(status) && watched.len() == 1
    });
    if is_first {
        kit::every_frame(|_| open_abandoned());
    }
}

/// As the game quits.
pub fn open_all() {
    catalogue::all().into_iter().for_each(open);
}

/// Returns whether any are still to be watched.
fn open_abandoned() -> bool {
    for status in WATCHED.with(|watched| watched.borrow().clone()) {
        match is_held(status) {
            Some(true) => continue,
            Some(false) => open(Gd::from_instance_id(status)),
            None => {}
        }
        WATCHED.with(|watched| watched.borrow_mut().remove(&status));
    }
    WATCHED.with(|watched| !watched.borrow().is_empty())
}

/// Whether anything outside its circle leads to it. None if it is in no circle.
fn is_held(status: InstanceId) -> Option<bool> {
    let circle = parts::all_under(&Gd::try_from_instance_id(status).ok()?);
    circle.get(&status)?;
    // `circle` has one reference to each.
    let mut known = BTreeMap::from_iter(circle.keys().map(|id| (*id, 1)));
    for part in circle.values().flat_map(parts::held_by) {
        *known.entry(part.instance_id()).or_default() += 1;
    }
    let is_held_outside =
        |part: &&Gd<Resource>| part.get_reference_count() > known[&part.instance_id()];
    let mut held = circle.values().filter(is_held_outside);
    Some(held.any(|part| parts::all_under(part).contains_key(&status)))
}

fn open(status: Gd<CombatStatus>) {
    let _parts =
        Shared::of(&status).with(|data| (data.tick_hit.take(), std::mem::take(&mut data.triggers)));
}
