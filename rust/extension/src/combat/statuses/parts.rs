//! A hit holds statuses. A status holds modifiers, triggers and the hit of its tick, a trigger a hit
//! and a projectile, and that a hit.

use crate::combat::space::CombatProjectile;
use crate::combat::{CombatHit, CombatStatus, CombatTrigger};
use crate::kit::{Sealed, Shared, prelude::*};
use godot::register::info::PropertyUsageFlags;
use std::collections::BTreeMap;
use std::mem::replace;

pub type Parts = BTreeMap<InstanceId, Gd<Resource>>;

/// Those that it holds itself, once for each reference.
pub(super) fn held_by(holder: &Gd<Resource>) -> Vec<Gd<Resource>> {
    fn opened<T: Inherits<Resource>>(
        parts: impl IntoIterator<Item = Sealed<Gd<T>>>,
    ) -> Vec<Gd<Resource>> {
        parts.into_iter().map(|part| part.open().clone().upcast()).collect()
    }
    if let Ok(hit) = holder.clone().try_cast::<CombatHit>() {
        opened(Shared::of(&hit).with(|data| data.statuses.filled()))
    } else if let Ok(trigger) = holder.clone().try_cast::<CombatTrigger>() {
        let (hit, projectile) =
            Shared::of(&trigger).with(|data| (data.hit.clone(), data.projectile.clone()));
        [opened(hit), opened(projectile)].concat()
    } else if let Ok(projectile) = holder.clone().try_cast::<CombatProjectile>() {
        opened(Shared::of(&projectile).with(|data| data.hit.clone()))
    } else if let Ok(status) = holder.clone().try_cast::<CombatStatus>() {
        let (tick_hit, modifiers, triggers) = Shared::of(&status)
            .with(|data| (data.tick_hit.clone(), data.modifiers.filled(), data.triggers.filled()));
        [opened(tick_hit), opened(modifiers), opened(triggers)].concat()
    } else {
        Vec::new()
    }
}

/// Those that it holds at any depth. It is among them itself only in a circle.
pub fn all_under(holder: &Gd<Resource>) -> Parts {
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
    fn all_swapped<T: Inherits<Resource>>(
        old: &Sealed<Slots<T>>,
        copies: &Parts,
    ) -> Sealed<Slots<T>> {
        Sealed::new(old.open().iter_shared().map(|part| Some(swapped(&part?, copies))).collect())
    }
    let swapped_hit = |hit: Sealed<Gd<CombatHit>>| Sealed::new(swapped(hit.open(), copies));
    if let Ok(hit) = holder.clone().try_cast::<CombatHit>() {
        let new = all_swapped(&Shared::of(&hit).with(|data| data.statuses.clone()), copies);
        Shared::of(&hit).with(|data| replace(&mut data.statuses, new));
    } else if let Ok(trigger) = holder.clone().try_cast::<CombatTrigger>() {
        let (hit, projectile) =
            Shared::of(&trigger).with(|data| (data.hit.take(), data.projectile.take()));
        let new = (
            hit.map(swapped_hit),
            projectile.map(|each| Sealed::new(swapped(each.open(), copies))),
        );
        Shared::of(&trigger).with(|data| (data.hit, data.projectile) = new);
    } else if let Ok(projectile) = holder.clone().try_cast::<CombatProjectile>() {
        let new = Shared::of(&projectile).with(|data| data.hit.take()).map(swapped_hit);
        Shared::of(&projectile).with(|data| {
            data.hit = new;
            data.note_change();
        });
    } else if let Ok(status) = holder.clone().try_cast::<CombatStatus>() {
        let (tick_hit, modifiers, triggers) = Shared::of(&status)
            .with(|data| (data.tick_hit.take(), data.modifiers.clone(), data.triggers.clone()));
        let tick_hit = tick_hit.map(swapped_hit);
        let (modifiers, triggers) =
            (all_swapped(&modifiers, copies), all_swapped(&triggers, copies));
        Shared::of(&status).with(|data| {
            data.tick_hit = tick_hit;
            (replace(&mut data.modifiers, modifiers), replace(&mut data.triggers, triggers))
        });
    }
}

/// Like `duplicate()`, but also with the variables that a script does not export. It may run scripts.
pub fn copy(original: &Gd<Resource>) -> Gd<Resource> {
    let mut copy = original.duplicate_resource();
    copy_script(original, &mut copy);
    copy
}

/// With its variables. It runs scripts.
pub(super) fn copy_script(original: &Gd<Resource>, copy: &mut Gd<Resource>) {
    let Some(script) = original.get_script() else { return };
    copy.set_script(&script);
    for (name, value) in values(original, PropertyUsageFlags::SCRIPT_VARIABLE) {
        copy.set(&name, &value);
    }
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
