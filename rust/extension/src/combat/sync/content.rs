//! A client's Resources for those that the server names. The numbers are always the server's, so
//! other content changes only how things look.

use crate::combat::host::Godot;
use crate::combat::space::{CombatProjectile, RemoteProjectile, RemoteSpace};
use crate::combat::{ActiveStatus, CombatHit, CombatStatus, Source};
use crate::kit::{Sealed, prelude::*};
use arcade_rules::combat::sync::{Entry, HitReport, Key, Models, Traits};
use godot::classes::ResourceLoader;
use std::collections::BTreeMap;
use std::sync::Arc;

#[derive(Default)]
pub struct Content {
    pub models: Models<Godot>,
    pub hits: BTreeMap<Key, Sealed<Gd<CombatHit>>>,
    pub reports: BTreeMap<Key, HitReport>,
    pub projectiles: BTreeMap<Key, RemoteProjectile>,
    pub spaces: BTreeMap<Key, RemoteSpace>,
}

pub(super) enum Meaning {
    Traits(Traits),
    Status(ActiveStatus),
    Hit(Sealed<Gd<CombatHit>>),
    HitReport(HitReport),
    Projectile(RemoteProjectile),
    Space(RemoteSpace),
}

impl Content {
    pub(super) fn insert(&mut self, key: Key, meaning: Meaning) {
        match meaning {
            Meaning::Traits(traits) => _ = self.models.traits.insert(key, traits),
            Meaning::Status(status) => _ = self.models.statuses.insert(key, Arc::new(status)),
            Meaning::Hit(hit) => _ = self.hits.insert(key, hit),
            Meaning::HitReport(report) => _ = self.reports.insert(key, report),
            Meaning::Projectile(projectile) => _ = self.projectiles.insert(key, projectile),
            Meaning::Space(space) => _ = self.spaces.insert(key, space),
        }
    }
}

impl Meaning {
    /// It may run scripts.
    pub fn of(entry: Entry) -> Self {
        match entry {
            Entry::Traits(traits) => Self::Traits(traits),
            Entry::Status { design, path } => {
                let numbers = design.numbers();
                let namesake =
                    || CombatStatus::today(&numbers, "").filter(|_| !numbers.id.is_empty());
                let own = at(&path)
                    .or_else(namesake)
                    .unwrap_or_else(|| CombatStatus::described(&numbers));
                Self::Status(
                    ActiveStatus::new(Sealed::new(own), Source::Nobody, None).with_numbers(numbers),
                )
            }
            Entry::Hit { design, path } => Self::Hit(
                at(&path).map_or_else(|| CombatHit::among_or_new(&[], &design), Sealed::new),
            ),
            Entry::HitReport(report) => Self::HitReport(report),
            Entry::Projectile { design, boost, path } => {
                let resource =
                    at(&path).map_or_else(|| CombatProjectile::described(&design), Sealed::new);
                Self::Projectile(RemoteProjectile { resource, numbers: design.numbers, boost })
            }
            Entry::Space { address, level, dimension } => {
                Self::Space(RemoteSpace { address, level, dimension })
            }
        }
    }
}

/// One in memory, or a Resource file of the game itself, since only the server's scripts may have loaded it.
fn at<T: Inherits<Resource>>(path: &str) -> Option<Gd<T>> {
    let mut loader = ResourceLoader::singleton();
    let is_own_file = path.starts_with("res://")
        && !path.contains("..")
        && (path.ends_with(".tres") || path.ends_with(".res"));
    let cached = (!path.is_empty()).then(|| loader.get_cached_ref(path)).flatten();
    let loaded = || (is_own_file && loader.exists(path)).then(|| loader.load(path)).flatten();
    cached.or_else(loaded)?.try_cast().ok()
}
