//! A hit holds statuses, and a status holds the hit of its tick, to any depth.

use crate::combat::{CombatHit, CombatStatus};
use crate::kit::{Sealed, Shared, prelude::*};
use godot::register::info::PropertyUsageFlags;
use std::collections::BTreeMap;
use std::mem::replace;

pub(super) type Parts = BTreeMap<InstanceId, Gd<Resource>>;

/// Those that it holds itself, once for each reference.
pub(super) fn held_by(holder: &Gd<Resource>) -> Vec<Gd<Resource>> {
    if let Ok(hit) = holder.clone().try_cast::<CombatHit>() {
        let statuses = Shared::of(&hit).with(|data| data.statuses.filled());
        return statuses.iter().map(|status| status.open().clone().upcast()).collect();
    }
    let status = holder.clone().try_cast::<CombatStatus>().ok();
    let tick_hit = status.and_then(|status| Shared::of(&status).with(|data| data.tick_hit.clone()));
    Vec::from_iter(tick_hit.map(|hit| hit.open().clone().upcast()))
}

/// Those that it holds at any depth. It is among them itself only in a circle.
pub(super) fn all_under(holder: &Gd<Resource>) -> Parts {
    let mut found = Parts::new();
    let mut waiting = held_by(holder);
    while let Some(part) = waiting.pop() {
        if found.insert(part.instance_id(), part.clone()).is_none() {
            waiting.extend(held_by(&part));
        }
    }
    found
}

/// Makes it hold each copy in place of the part with that id.
pub(super) fn swap_in(holder: &Gd<Resource>, copies: &Parts) {
    fn swapped<T: Inherits<Resource>>(part: &Gd<T>, copies: &Parts) -> Gd<T> {
        copies.get(&part.instance_id()).map_or(part.clone(), |copy| copy.clone().cast())
    }
    if let Ok(hit) = holder.clone().try_cast::<CombatHit>() {
        let old = Shared::of(&hit).with(|data| data.statuses.clone());
        let new = old.open().iter_shared().map(|status| Some(swapped(&status?, copies)));
        let new = Sealed::new(new.collect());
        Shared::of(&hit).with(|data| replace(&mut data.statuses, new));
    } else if let Ok(status) = holder.clone().try_cast::<CombatStatus>() {
        let old = Shared::of(&status).with(|data| data.tick_hit.take());
        let new = old.map(|hit| Sealed::new(swapped(hit.open(), copies)));
        Shared::of(&status).with(|data| data.tick_hit = new);
    }
}

/// Like `duplicate()`, but also with the variables that a script does not export. It may run scripts.
pub fn copy(original: &Gd<Resource>) -> Gd<Resource> {
    let mut copy = original.duplicate_resource();
    if original.get_script().is_some() {
        for (name, value) in values(original, PropertyUsageFlags::SCRIPT_VARIABLE) {
            copy.set(&name, &value);
        }
    }
    copy
}

/// The properties with any of these flags. An Array or a Dictionary is copied, since it can be edited in place.
pub(super) fn values(part: &Gd<Resource>, flags: PropertyUsageFlags) -> Vec<(StringName, Variant)> {
    let read = |property: VarDictionary| {
        let name = property.at("name").try_to_relaxed::<StringName>().ok()?;
        let value = (property.at("usage").to::<i64>() as u64 & flags.ord() != 0)
            .then(|| part.get(&name))?;
        let is_container = value.get_type().ord() >= VariantType::DICTIONARY.ord();
        Some((name, if is_container { value.call("duplicate", &[]) } else { value }))
    };
    part.get_property_list().iter_shared().filter_map(read).collect()
}
