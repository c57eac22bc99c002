//! The projectiles in memory, so that a saved shot finds its look.

use super::CombatProjectile;
use crate::kit::lock;
use godot::prelude::*;
use std::collections::BTreeSet;
use std::sync::Mutex;

static CATALOGUE: Mutex<BTreeSet<InstanceId>> = Mutex::new(BTreeSet::new());

/// A field of each projectile, which takes it out of the catalogue as it is freed.
#[derive(Default)]
pub(super) struct Entry(Option<InstanceId>);

impl Entry {
    pub fn file(&mut self, projectile: InstanceId) {
        if self.0.replace(projectile).is_none() {
            lock(&CATALOGUE).insert(projectile);
        }
    }
}

impl Drop for Entry {
    fn drop(&mut self) {
        self.0.iter().for_each(|projectile| _ = lock(&CATALOGUE).remove(projectile));
    }
}

pub(super) fn all() -> Vec<Gd<CombatProjectile>> {
    let ids = lock(&CATALOGUE).clone();
    ids.into_iter().filter_map(|id| Gd::try_from_instance_id(id).ok()).collect()
}
