//! The statuses on a CombatStats, as Resources and sources.

use super::Gauges;
use super::gauges::Out;
use crate::combat::{Blow, CombatHit, CombatStatus, Source, StatusSheet, cycles};
use crate::kit::{Sendable, Table, prelude::*};
use arcade_rules::combat::{Affliction, Credited, Defence, Status, StoredAffliction};
use std::mem::{replace, swap};

#[derive(Clone)]
pub struct Cause {
    pub(super) resource: Sendable<Gd<CombatStatus>>,
    pub(super) tick_hit: Sendable<Option<Gd<CombatHit>>>,
    pub(super) source: Source,
}

impl Credited for Cause {
    fn trade_sources(&mut self, other: &mut Self) {
        swap(&mut self.source, &mut other.source);
    }
}

/// What listeners last heard.
#[derive(Default)]
pub(super) struct ToldStatuses {
    revision: u64,
    statuses: Vec<Told>,
}

struct Told {
    resource: Sendable<Gd<CombatStatus>>,
    status: Status,
    stacks: i64,
}

impl Gauges {
    pub(super) fn afflict(&mut self, resource: &Gd<CombatStatus>, source: Source) {
        let StatusSheet { status, tick_hit, .. } = StatusSheet::of(resource);
        if tick_hit.as_ref().is_some_and(CombatHit::has_statuses) {
            cycles::watch(resource.instance_id());
        }
        let cause = Cause { resource: Sendable(resource.clone()), tick_hit, source };
        self.vitals.statuses.apply(status, cause);
    }

    pub(super) fn take_statuses_of(&mut self, blow: &Blow) {
        for resource in &blow.statuses {
            if !self.is_immune_to(&StatusSheet::of(resource)) {
                self.afflict(resource, blow.source.clone());
            }
        }
    }

    /// What fire cannot harm does not catch fire.
    fn is_immune_to(&self, sheet: &StatusSheet) -> bool {
        let Some(tick_hit) = sheet.tick_hit.as_ref().filter(|_| sheet.status.only_ticks()) else {
            return false;
        };
        let tick = Blow::of(tick_hit, Source::Nobody);
        let only_harms = !tick.hit.heals && tick.statuses.is_empty();
        only_harms && self.resistance(&tick.damage_type) >= Defence::IMMUNE
    }

    pub(super) fn status_stacks(&self) -> Table<i64> {
        let mut table = Table::new();
        for each in self.vitals.statuses.all() {
            table.set(&StringName::from(&each.status.id), each.progress.stacks);
        }
        table
    }

    pub(super) fn set_status_stacks(&mut self, table: Table<i64>) {
        let entries = table.iter_shared().filter(|(_, stacks)| *stacks > 0);
        let wanted = Vec::from_iter(entries.map(|(id, stacks)| (id.to_string(), stacks)));
        self.vitals.statuses.retain(|each| wanted.iter().any(|(id, _)| *id == each.status.id));
        for (id, stacks) in wanted {
            // More stacks mean that it was applied again, which renews its time.
            if self.vitals.statuses.find(&id).is_none_or(|known| known.progress.stacks < stacks) {
                let resource = CombatStatus::named(&id).unwrap_or_else(|| stand_in(&id));
                self.afflict(&resource, Source::Nobody);
            }
            self.vitals.statuses.set_stacks(&id, stacks);
        }
    }

    pub(super) fn stored_statuses(&self, stats: &Gd<Node>) -> Vec<StoredAffliction> {
        let store = |Affliction { status, progress, cause }: &Affliction<Cause>| StoredAffliction {
            status: status.clone(),
            tick_hit: cause.tick_hit.as_ref().map(CombatHit::stored),
            progress: *progress,
            source: cause.source.stored(stats),
        };
        self.vitals.statuses.all().iter().map(store).collect()
    }

    pub(super) fn restore_statuses(&mut self, stored: Vec<StoredAffliction>, stats: InstanceId) {
        let restore = |StoredAffliction { status, tick_hit, progress, source }| {
            let status = Status { tick: tick_hit, ..status };
            let resource = Sendable(CombatStatus::described(&status));
            let tick_hit = StatusSheet::of(&resource).tick_hit;
            let source = Source::restored(source).found_from(stats);
            Affliction { status, progress, cause: Cause { resource, tick_hit, source } }
        };
        self.vitals.statuses.restore(stored.into_iter().map(restore).collect());
    }

    pub(super) fn report_statuses(&mut self, out: Out) {
        let statuses = &self.vitals.statuses;
        if self.told_statuses.revision == statuses.revision() {
            return;
        }
        let tell = |each: &Affliction<Cause>| Told {
            resource: each.cause.resource.clone(),
            status: each.status.clone(),
            stacks: each.progress.stacks,
        };
        let now = Vec::from_iter(statuses.all().iter().map(tell));
        let before = &self.told_statuses.statuses;
        for old in before {
            if !now.iter().any(|new| new.status.is_like(&old.status)) {
                out.status_changed(&*old.resource, 0);
            }
        }
        for new in &now {
            if !before.iter().any(|old| old.status == new.status && old.stacks == new.stacks) {
                out.status_changed(&*new.resource, new.stacks);
            }
        }
        let told = ToldStatuses { revision: statuses.revision(), statuses: now };
        let gone = (replace(&mut self.told_statuses, told), self.vitals.statuses.take_ended());
        // These may be the last references, and a script that runs as one goes may read these stats.
        if !gone.1.is_empty() {
            out.then(move |_| drop(gone));
        }
    }
}

/// For an id that no loaded status has. It does nothing but count.
fn stand_in(id: &str) -> Gd<CombatStatus> {
    let max_stacks = Status::MAX_STACKS;
    let status = Status { id: id.into(), seconds: 0.0, max_stacks, ..Status::default() };
    CombatStatus::described(&status)
}
