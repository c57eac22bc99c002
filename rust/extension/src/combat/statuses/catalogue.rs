//! The statuses in memory, by id and by their numbers, so that a state finds its own at once
//! among thousands. A change only marks one as stale, and the next search reads it again.

use super::{CombatStatus, parts};
use crate::files::origin::MAX_NAMESAKES;
use crate::kit::Shared;
use arcade_rules::combat::Status;
use godot::prelude::*;
use std::collections::{BTreeMap, BTreeSet};
use std::sync::{Mutex, MutexGuard};

/// What a status is filed under.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
enum Heading {
    Id {
        id: String,
        has_icon: bool,
    },
    /// By its id, unless a state made it.
    Original(String),
    Numbers(String),
    Part(InstanceId),
}

impl Heading {
    fn numbers(status: &Status) -> Self {
        Self::Numbers(format!("{status:?}"))
    }
}

struct Catalogue {
    /// Ids rise with creation, so the oldest comes first.
    statuses: BTreeMap<Heading, BTreeSet<InstanceId>>,
    headings: BTreeMap<InstanceId, Vec<Heading>>,
    stale: BTreeSet<InstanceId>,
}

static CATALOGUE: Mutex<Catalogue> = Mutex::new(Catalogue {
    statuses: BTreeMap::new(),
    headings: BTreeMap::new(),
    stale: BTreeSet::new(),
});

fn catalogue() -> MutexGuard<'static, Catalogue> {
    crate::kit::lock(&CATALOGUE)
}

impl Catalogue {
    fn file(&mut self, status: InstanceId, headings: Vec<Heading>) {
        self.remove(status);
        for heading in &headings {
            self.statuses.entry(heading.clone()).or_default().insert(status);
        }
        self.headings.insert(status, headings);
    }

    fn remove(&mut self, status: InstanceId) {
        for heading in self.headings.remove(&status).unwrap_or_default() {
            let filed = self.statuses.entry(heading.clone()).or_default();
            filed.remove(&status);
            if filed.is_empty() {
                self.statuses.remove(&heading);
            }
        }
    }
}

/// A field of each status, which takes it out of the catalogue as it is freed.
#[derive(Default)]
pub(super) struct Entry(Option<InstanceId>);

impl Entry {
    pub fn note_change(&mut self, status: InstanceId) {
        self.0 = Some(status);
        catalogue().stale.insert(status);
    }
}

impl Drop for Entry {
    fn drop(&mut self) {
        let Some(status) = self.0 else { return };
        let mut catalogue = catalogue();
        catalogue.remove(status);
        catalogue.stale.remove(&status);
    }
}

/// A hit, a modifier or a trigger has changed, which some may hold.
pub fn note_part(part: InstanceId) {
    let Catalogue { statuses, stale, .. } = &mut *catalogue();
    stale.extend(statuses.get(&Heading::Part(part)).into_iter().flatten());
}

/// The oldest with this id, but rather one with an icon. Nothing is loaded to find one.
pub fn named(id: &str) -> Option<Gd<CombatStatus>> {
    let find = |has_icon| oldest(&Heading::Id { id: id.into(), has_icon });
    find(true).or_else(|| find(false))
}

/// Those with this id that no state made, the oldest first.
pub fn originals(id: &str) -> Vec<Gd<CombatStatus>> {
    refresh();
    let catalogue = catalogue();
    let filed = catalogue.statuses.get(&Heading::Original(id.into())).into_iter().flatten();
    let ids = Vec::from_iter(filed.take(MAX_NAMESAKES).copied());
    drop(catalogue);
    ids.into_iter().filter_map(|id| Gd::try_from_instance_id(id).ok()).collect()
}

pub(super) fn described(status: &Status) -> Option<Gd<CombatStatus>> {
    oldest(&Heading::numbers(status))
}

fn oldest(heading: &Heading) -> Option<Gd<CombatStatus>> {
    refresh();
    let id = *catalogue().statuses.get(heading)?.first()?;
    Gd::try_from_instance_id(id).ok()
}

/// Reading a status may note a change, so the catalogue is not locked meanwhile.
fn refresh() {
    let stale = std::mem::take(&mut catalogue().stale);
    for resource in
        stale.into_iter().filter_map(|id| Gd::<CombatStatus>::try_from_instance_id(id).ok())
    {
        let status = Shared::of(&resource).read().status;
        let has_icon = resource.bind().icon.is_some();
        let numbers = Heading::numbers(&status);
        let mut headings = vec![numbers, Heading::Id { id: status.id.to_string(), has_icon }];
        if !resource.bind().is_from_state {
            headings.push(Heading::Original(status.id.into()));
        }
        headings
            .extend(parts::all_under(&resource.clone().upcast()).into_keys().map(Heading::Part));
        catalogue().file(resource.instance_id(), headings);
    }
}

/// Every status in memory.
pub(super) fn all() -> Vec<Gd<CombatStatus>> {
    let catalogue = catalogue();
    let ids = Vec::from_iter(catalogue.headings.keys().chain(&catalogue.stale).copied());
    drop(catalogue);
    ids.into_iter().filter_map(|id| Gd::try_from_instance_id(id).ok()).collect()
}
