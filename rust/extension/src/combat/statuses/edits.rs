//! A filter gets a hit's own statuses, so that `has` and `erase` find them. They are shared, so
//! what it changes in them moves to copies afterwards, which only that hit has.

use super::parts::{self, Parts};
use crate::combat::CombatHit;
use godot::prelude::*;
use godot::register::info::PropertyUsageFlags;

/// The statuses of a hit, and their ticks, before a filter ran.
pub struct StatusEdits(Vec<Before>);

struct Before {
    part: Gd<Resource>,
    values: Vec<(StringName, Variant)>,
}

impl StatusEdits {
    pub fn watch(hit: &Gd<CombatHit>) -> Self {
        let flags = PropertyUsageFlags::STORAGE | PropertyUsageFlags::SCRIPT_VARIABLE;
        let note = |part| Before { values: parts::values(&part, flags), part };
        Self(parts::all_under(&hit.clone().upcast()).into_values().map(note).collect())
    }

    /// It may run scripts.
    pub fn confine_to(mut self, hit: &Gd<CombatHit>) {
        for Before { part, values } in &mut self.0 {
            values.retain(|(name, value)| part.get(name) != *value);
        }
        self.0.retain(|before| !before.values.is_empty());
        if self.0.is_empty() {
            return;
        }
        let hit = hit.clone().upcast();
        let mut copies = parts::all_under(&hit);
        copies.retain(|_, part| self.leads_to_an_edit(part));
        let copies = Parts::from_iter(copies.iter().map(|(id, part)| (*id, parts::copy(part))));
        for holder in copies.values().chain([&hit]) {
            parts::swap_in(holder, &copies);
        }
        for Before { mut part, values } in self.0 {
            values.iter().for_each(|(name, value)| part.set(name, value));
        }
    }

    fn leads_to_an_edit(&self, part: &Gd<Resource>) -> bool {
        let under = parts::all_under(part);
        self.0.iter().any(|edit| edit.part == *part || under.contains_key(&edit.part.instance_id()))
    }
}
