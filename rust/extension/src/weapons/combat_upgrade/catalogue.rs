//! The upgrades in memory, by id, so that a state finds one that is in no pool.

use super::CombatUpgrade;
use arcade_rules::combat::Name;
use godot::prelude::*;
use std::collections::BTreeSet;
use std::sync::{Mutex, MutexGuard};

type Key = (Name, i64);

static CATALOGUE: Mutex<BTreeSet<Key>> = Mutex::new(BTreeSet::new());

fn catalogue() -> MutexGuard<'static, BTreeSet<Key>> {
    crate::kit::lock(&CATALOGUE)
}

/// A field of each upgrade, which takes it out of the catalogue as it is freed.
#[derive(Default)]
pub(super) struct Entry(Option<Key>);

impl Entry {
    pub fn file(&mut self, id: &Name, upgrade: InstanceId) {
        let key = (id.clone(), upgrade.to_i64());
        if self.0.as_ref() != Some(&key) {
            catalogue().insert(key.clone());
            *self = Self(Some(key));
        }
    }
}

impl Drop for Entry {
    fn drop(&mut self) {
        if let Some(key) = &self.0 {
            catalogue().remove(key);
        }
    }
}

/// The oldest first.
pub(super) fn named(id: &Name) -> Vec<Gd<CombatUpgrade>> {
    let keys = (id.clone(), i64::MIN)..=(id.clone(), i64::MAX);
    let ids = Vec::from_iter(catalogue().range(keys).map(|(_, each)| InstanceId::from_i64(*each)));
    ids.into_iter().filter_map(|each| Gd::try_from_instance_id(each).ok()).collect()
}
