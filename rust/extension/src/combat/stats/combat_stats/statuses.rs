use super::*;
use crate::combat::host::ActiveStatus;
use crate::combat::statuses::catalogue;
use crate::combat::{CombatStatus, Delivery, Source, designs};
use crate::files::origin;
use crate::kit::Optional;
use arcade_rules::combat::{Origin, Status, StatusDesign, StoredStatus};
use arcade_rules::kit::TICK;

#[kit_api(secondary)]
impl CombatStats {
    /// Applies a `CombatStatus`, ignoring teams and invulnerability. It does nothing if the
    /// creature is dead, or if the status has a tag in `CombatDefence.immune_tags`.
    ///
    /// `source` is the attacker for the status's ticks, which use its attributes as they are at
    /// this call. If `seconds` is 0 or more, it is used instead of `CombatStatus.seconds`.
    #[func(gd_self)]
    fn apply_status(
        this: Gd<Self>,
        status: Variant,
        #[opt(default = Optional::default())] source: Optional,
        #[opt(default = -1.0)] seconds: f64,
    ) {
        let Some(status) = kit::object::<Self, CombatStatus>("status", &status) else { return };
        let Some(source) = Source::argument::<Self>(source) else { return };
        let range = kit::Range(-1.0, Status::MAX_SECONDS);
        let Some(seconds) = kit::argument::<Self, _>("seconds", range.admit(seconds)) else {
            return;
        };
        let attacker = Delivery::from_source(&source).attacker;
        let sheet = attacker.map(|attacker| attacker.read(|stats| stats.sheet().clone()));
        let new = ActiveStatus::new(Sealed::new(status), source, sheet.as_ref());
        let new = if seconds >= 0.0 { new.lasting(seconds) } else { new };
        Self::change(this, |stats| {
            if !stats.health.is_dead() {
                stats.apply_status(new);
            }
        });
    }

    /// Removes every status that has this tag.
    #[func(gd_self)]
    fn cleanse(this: Gd<Self>, tag: StringName) {
        let tag = tag.to_string().into();
        Self::change(this, |stats| stats.statuses.retain(|each| !each.status.tags.contains(&tag)));
    }

    /// Returns `true` if any of the creature's statuses or upgrades has this tag.
    #[func(gd_self)]
    fn has_tag(this: Gd<Self>, tag: StringName) -> bool {
        let tag = tag.to_string();
        Shared::of(&this).with(|data| data.stats.has_tag(&tag))
    }

    /// Removes the status with this id, with all its stacks.
    #[func(gd_self)]
    fn remove_status(this: Gd<Self>, id: StringName) {
        let id = id.to_string();
        Self::change(this, |stats| stats.statuses.retain(|each| each.status.id != id));
    }

    /// Returns the number of stacks of the status with this id, or 0 if the creature does not have
    /// it.
    #[func]
    fn get_stacks(&self, id: StringName) -> i64 {
        self.read(|stats| stats.statuses.stacks(&id.to_string()))
    }

    /// Returns the seconds left on the status with this id. Returns 0 if the creature does not have
    /// it, and `INF` if it never ends.
    #[func]
    fn get_status_seconds(&self, id: StringName) -> f64 {
        match self.read(|stats| stats.statuses.ticks_left(&id.to_string())) {
            Some(i64::MAX) => f64::INFINITY,
            ticks => ticks.unwrap_or(0) as f64 * TICK,
        }
    }

    /// Returns the creature's current statuses, oldest first.
    #[func]
    fn get_statuses(&self) -> Array<Gd<CombatStatus>> {
        self.distinct_statuses().iter().map(|(each, _)| each.resource.open().clone()).collect()
    }
}

impl CombatStats {
    fn distinct_statuses(&self) -> Vec<(ActiveStatus, i64)> {
        let own = |(each, stacks): (&ActiveStatus, i64)| (each.clone(), stacks);
        self.read(|stats| stats.statuses.distinct().into_iter().map(own).collect())
    }

    pub(super) fn stacks_by_id(&self) -> Table<i64> {
        let mut table = Table::new();
        for (each, stacks) in self.distinct_statuses() {
            table.set(&StringName::from(each.status.id.as_str()), stacks);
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
                let new = ActiveStatus::new(resource, Source::Nobody, None);
                self.data.with(|data| data.stats.apply_status(new));
            }
            if self.get_stacks(StringName::from(&id)) != stacks {
                self.data.with(|data| data.stats.statuses.set_stacks(&id, stacks));
            }
        }
    }

    pub(super) fn stored_statuses(&self) -> Vec<StoredStatus> {
        let timed = self.read(|Stats { statuses, .. }| {
            Vec::from_iter(
                statuses.all().iter().map(|each| (each.clone(), statuses.progress(each))),
            )
        });
        let store = |(each, progress): (ActiveStatus, _)| {
            let StatusDesign { status, tick_hit } = designs::of_active(&each);
            let source = each.source.stored(&self.base());
            let origin = origin_of(&each);
            StoredStatus { status, tick_hit, progress, source, offence: each.offence, origin }
        };
        timed.into_iter().map(store).collect()
    }

    pub(super) fn restored_status(&self, stored: StoredStatus) -> ActiveStatus {
        let status = Status { tick: stored.tick_hit, ..stored.status };
        let source = Source::restored(stored.source).found_from(self.data.id());
        let origin = stored.origin.as_ref();
        let today = origin.and_then(|origin| CombatStatus::today(&status, &origin.path));
        let follows = today.is_some() && origin.is_some_and(|origin| !origin.is_altered);
        let resource = today.unwrap_or_else(|| CombatStatus::described(&status));
        let active = ActiveStatus::new(Sealed::new(resource), source, None);
        if follows && *active.status != status {
            return active.retuned(&status, stored.progress, stored.offence);
        }
        active.resumed(status, stored.progress, stored.offence)
    }
}

pub(super) fn origin_of(active: &ActiveStatus) -> Option<Origin> {
    let id = Some(&active.status.id).filter(|id| !id.is_empty())?;
    let path = origin::of(active.resource.open(), || catalogue::originals(id))?;
    Some(Origin { path, is_altered: active.resource.data().read().status != *active.status })
}

/// For an id that no loaded status has. It does nothing but count.
pub(super) fn stand_in(id: &str) -> Gd<CombatStatus> {
    let max_stacks = Status::MAX_STACKS;
    CombatStatus::described(&Status {
        id: id.into(),
        seconds: 0.0,
        max_stacks,
        ..Status::default()
    })
}
