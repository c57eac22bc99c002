//! The values of a CombatStats, and the signals that tell of them.

use super::{CombatStats, StatsHandle};
use crate::combat::combat_pool::PoolData;
use crate::combat::hits::DefenceData;
use crate::combat::host::ActiveStatus;
use crate::combat::{CombatHit, DamageType, PendingHit, Source, Stats};
use crate::kit::{Sealed, Shared, SharedData, prelude::*};
use arcade_rules::combat::{HitResult, Refusal};

type Out = Outbox<CombatStats>;

#[derive(Default)]
pub struct StatsData {
    pub stats: Stats,
    pub(super) defence: Option<Shared<DefenceData>>,
    pub(super) shield: Option<Shared<PoolData>>,
    pub(super) filter: Option<Sealed<Callable>>,
    /// What a replica's newest `health` stands for: healing, or below 0 damage.
    pub(super) copied_change: i64,
    told_health: Watch<HealthReading>,
    told_stamina: Watch<StaminaReading>,
    told_sprinting: Watch<bool>,
    told_divisor: Watch<i64>,
    told_revision: u64,
    told_statuses: Vec<ActiveStatus>,
}

#[derive(Clone, Copy, PartialEq)]
struct HealthReading {
    value: i64,
    regenable: i64,
    max: i64,
}

#[derive(Clone, Copy, PartialEq)]
struct StaminaReading {
    value: i64,
    max: i64,
}

impl SharedData for StatsData {
    type Owner = CombatStats;

    /// A connection to a native method, such as `queue_free`, would run in the editor too, so
    /// nothing dies there.
    fn report(&mut self, out: Out) {
        let now = self.stats.health.value();
        let before = self.report_health(out).filter(|_| !kit::in_editor()).unwrap_or(now);
        match std::mem::take(&mut self.copied_change) {
            0 => {}
            healed @ 1.. => out.healed(healed),
            change => out.damaged(-change, &Source::Nobody, false),
        }
        self.report_statuses(out);
        match (before, now) {
            (1.., 0) => out.died(),
            (0, 1..) => out.revived(),
            _ => {}
        }
        self.report_stamina(out);
    }

    fn is_busy(&self) -> bool {
        self.stats.is_busy()
    }

    fn pass(&mut self, seconds: f64, out: Out) {
        let ticks = self.stats.count_ticks(seconds);
        let mut ticks_left = ticks - self.advance(ticks, out);
        if self.stats.statuses.next_due() == Some(0) && !self.stats.is_replica {
            let Some(handle) = StatsHandle::find(out.id) else { return };
            let expected_hits = self.stats.statuses.ticks_within(ticks_left);
            kit::in_steps(out, expected_hits, move || handle.step(&mut ticks_left));
        }
    }
}

impl StatsData {
    /// Stops where a status is due. Returns the ticks that passed.
    pub(super) fn advance(&mut self, ticks: i64, out: Out) -> i64 {
        let advanced = self.stats.advance(ticks);
        self.report_healing(advanced.healed, out);
        self.report_stamina(out);
        advanced.ticks
    }

    /// The Resource may have changed since the last time.
    pub fn read_defence(&mut self) {
        let defence = self.defence.as_ref().map(|defence| defence.with(|data| data.defence));
        self.stats.defence = defence.unwrap_or_default();
    }

    pub fn resistance(&self, damage_type: &DamageType) -> f64 {
        resistance(&self.defence, damage_type)
    }

    pub(super) fn resolve(&mut self, hit: &PendingHit) -> Result<HitResult, Refusal> {
        self.read_defence();
        let resistance = |damage_type: &_| resistance(&self.defence, damage_type);
        let is_there =
            |shield: &&Shared<PoolData>| shield.is_alive() && kit::is_id_in_reach(shield.id());
        match self.shield.as_ref().filter(is_there) {
            Some(shield) => {
                shield.edit(|shield, _| self.stats.resolve(hit, resistance, Some(&mut shield.pool)))
            }
            None => self.stats.resolve(hit, resistance, None),
        }
    }

    /// The new values come first, then their cause, then death. `for_scripts` is there if anything listens.
    pub(super) fn report_hit(
        &mut self,
        hit: &PendingHit,
        for_scripts: Option<&Sealed<Gd<CombatHit>>>,
        result: HitResult,
        out: Out,
    ) {
        self.report_health(out);
        if result.damage > 0 {
            out.damaged(result.damage, &hit.source, hit.numbers.critical);
        }
        self.report_healing(result.healed, out);
        if let Some(for_scripts) = for_scripts {
            out.hit_taken(for_scripts, result.lost, &hit.source);
        }
        self.report_statuses(out);
        if result.killed && !kit::in_editor() {
            out.died();
            out.killed(&hit.source);
        }
    }

    pub(super) fn report_healing(&mut self, healed: i64, out: Out) {
        if healed > 0 {
            self.report_health(out);
            out.healed(healed);
        }
    }

    fn report_statuses(&mut self, out: Out) {
        if self.told_revision == self.stats.statuses.revision() {
            return;
        }
        let (before, now) = (&self.told_statuses, self.stats.statuses.all());
        for old in before {
            if !now.iter().any(|new| new.status.is_like(&old.status)) {
                out.status_changed(&old.resource, 0);
            }
        }
        for new in now {
            let stacks = new.progress.stacks;
            if !before.iter().any(|old| old.status == new.status && old.progress.stacks == stacks) {
                out.status_changed(&new.resource, stacks);
            }
        }
        self.told_statuses = now.to_vec();
        self.told_revision = self.stats.statuses.revision();
    }

    /// Returns the health before, if anything changed.
    fn report_health(&mut self, out: Out) -> Option<i64> {
        let health = &self.stats.health;
        let now = HealthReading {
            value: health.value(),
            regenable: health.regenable(),
            max: health.max(),
        };
        let before = self.told_health.replace(now)?;
        out.health_changed(now.value, now.regenable, now.max);
        Some(before.value)
    }

    fn report_stamina(&mut self, out: Out) {
        let stamina = &self.stats.stamina;
        let now = StaminaReading { value: stamina.value(), max: stamina.max() };
        let before = self.told_stamina.replace(now);
        if before.is_some() {
            out.stamina_changed(now.value, now.max);
        }
        if self.told_sprinting.changed(stamina.is_sprinting()) {
            if stamina.is_sprinting() {
                out.sprint_started();
            } else {
                out.sprint_stopped();
            }
        }
        if now.value == 0 && before.is_some_and(|before| before.value > 0) && !kit::in_editor() {
            out.exhausted();
        }
        if self.told_divisor.changed(stamina.display_divisor) {
            out.display_divisor_changed(stamina.display_divisor);
        }
    }
}

fn resistance(defence: &Option<Shared<DefenceData>>, damage_type: &DamageType) -> f64 {
    defence.as_ref().map_or(0.0, |defence| defence.with(|data| data.resistance(damage_type)))
}
