use super::*;
use crate::combat::host::ActiveStatus;
use crate::combat::statuses::catalogue;
use crate::combat::{CombatStatus, Source};
use crate::kit::Optional;
use arcade_rules::combat::{Status, StoredStatus};
use arcade_rules::kit::TICK;

#[kit_api(secondary)]
impl CombatStats {
    /// Puts a `CombatStatus` on the living, whatever their team or invulnerability. `source` gets the
    /// credit for its ticks.
    #[func(gd_self)]
    fn apply_status(
        this: Gd<Self>,
        status: Variant,
        #[opt(default = Optional::default())] source: Optional,
    ) {
        let Some(status) = kit::object::<Self, CombatStatus>("status", &status) else { return };
        let Some(source) = Source::argument::<Self>(source) else { return };
        let status = Sealed::new(status);
        Self::change(this, |stats| stats.apply_status(status, source));
    }

    /// Takes off the status with this id, with all its stacks.
    #[func(gd_self)]
    fn remove_status(this: Gd<Self>, id: StringName) {
        let id = id.to_string();
        Self::change(this, |stats| stats.statuses.retain(|each| each.status.id != id));
    }

    /// Of the status with this id, or 0.
    #[func]
    fn get_stacks(&self, id: StringName) -> i64 {
        self.read(|stats| {
            stats.statuses.find(&id.to_string()).map_or(0, |each| each.progress.stacks)
        })
    }

    /// What is left of the status with this id: 0 if it is not there, and `INF` if it has no end.
    #[func]
    fn get_status_seconds(&self, id: StringName) -> f64 {
        let progress = self.read(|stats| Some(stats.statuses.find(&id.to_string())?.progress));
        progress.map_or(0.0, |progress| {
            progress.ends_in.map_or(f64::INFINITY, |ticks| ticks as f64 * TICK)
        })
    }

    /// Those that it has, oldest first.
    #[func]
    fn get_statuses(&self) -> Array<Gd<CombatStatus>> {
        self.active_statuses().iter().map(|each| each.resource.open().clone()).collect()
    }
}

impl CombatStats {
    fn active_statuses(&self) -> Vec<ActiveStatus> {
        self.read(|stats| stats.statuses.all().to_vec())
    }

    pub(super) fn stacks_by_id(&self) -> Table<i64> {
        let mut table = Table::new();
        for each in self.active_statuses() {
            table.set(&StringName::from(&each.status.id), each.progress.stacks);
        }
        table
    }

    pub(super) fn assign_stacks(&mut self, table: Table<i64>) {
        let entries = table.iter_shared().filter(|(_, stacks)| *stacks > 0);
        let wanted = Vec::from_iter(entries.map(|(id, stacks)| (id.to_string(), stacks)));
        let is_wanted = |each: &ActiveStatus| wanted.iter().any(|(id, _)| *id == each.status.id);
        self.data.with(|data| data.stats.statuses.retain(is_wanted));
        for (id, stacks) in wanted {
            // More stacks mean that it was applied again, which renews its time.
            if self.get_stacks(StringName::from(&id)) < stacks {
                let resource = Sealed::new(catalogue::named(&id).unwrap_or_else(|| stand_in(&id)));
                self.data.with(|data| {
                    data.stats.statuses.apply(ActiveStatus::new(resource, Source::Nobody))
                });
            }
            self.data.with(|data| data.stats.statuses.set_stacks(&id, stacks));
        }
    }

    pub(super) fn stored_statuses(&self) -> Vec<StoredStatus> {
        let store = |each: ActiveStatus| StoredStatus {
            status: each.status,
            tick_hit: each.tick_hit.map(|hit| hit.data().stored()),
            progress: each.progress,
            source: each.source.stored(&self.base()),
        };
        self.active_statuses().into_iter().map(store).collect()
    }

    pub(super) fn restored_status(&self, stored: StoredStatus) -> ActiveStatus {
        let status = Status { tick: stored.tick_hit, ..stored.status };
        let resource = Sealed::new(CombatStatus::described(&status));
        let tick_hit = resource.data().read().tick_hit;
        let source = Source::restored(stored.source).found_from(self.data.id());
        ActiveStatus { status, progress: stored.progress, resource, tick_hit, source }
    }
}

/// For an id that no loaded status has. It does nothing but count.
fn stand_in(id: &str) -> Gd<CombatStatus> {
    let max_stacks = Status::MAX_STACKS;
    CombatStatus::described(&Status {
        id: id.into(),
        seconds: 0.0,
        max_stacks,
        ..Status::default()
    })
}
