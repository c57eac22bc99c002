//! The values of a CombatStats and their signals. They have a lock of their own, so that a frame
//! or a pulse can work a crowd without borrowing each node.

use super::CombatStats;
use super::afflictions::{Cause, ToldStatuses};
use super::guard::Guard;
use crate::combat::{Blow, CombatHit};
use crate::kit::{self, findable, prelude::*};
use arcade_rules::combat::Outcome;
use arcade_rules::combat::Stats;

pub(super) type Out = Outbox<CombatStats>;

#[derive(Default)]
pub struct Gauges {
    pub vitals: Stats<Cause>,
    pub(super) guard: Guard,
    pub(super) runs_by_itself: bool,
    pub(super) told_statuses: ToldStatuses,
    /// What a replica's newest `health` stands for: healing, or below 0 damage.
    pub(super) copied_change: i64,
    told_health: Watch<HealthReading>,
    told_stamina: Watch<StaminaReading>,
    told_sprinting: Watch<bool>,
    told_divisor: Watch<i64>,
}

findable!(Gauges);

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

impl Gauges {
    /// Returns the health regained.
    pub fn recover(&mut self, cure: impl FnOnce(&mut Stats<Cause>) -> i64, out: Out) -> i64 {
        let healed = cure(&mut self.vitals);
        if healed > 0 {
            self.report_health(out);
            out.healed(healed);
        }
        healed
    }

    /// The new values come first, then their cause, then death. `shown` is there if anything listens.
    pub(super) fn report_hit(
        &mut self,
        blow: &Blow,
        shown: Option<Gd<CombatHit>>,
        outcome: Outcome,
        out: Out,
    ) {
        self.report_health(out);
        if outcome.damage > 0 {
            out.damaged(outcome.damage, &blow.source, blow.hit.critical);
        }
        if outcome.healed > 0 {
            out.healed(outcome.healed);
        }
        if let Some(hit) = shown {
            out.hit_taken(&hit, outcome.lost, &blow.source);
        }
        self.report_statuses(out);
        if outcome.killed && !kit::in_editor() {
            out.died();
            out.killed(&blow.source);
        }
    }

    /// A connection to a native method, such as `queue_free`, would run in the editor too, so
    /// nothing dies there.
    pub(super) fn report(&mut self, out: Out) {
        let now = self.vitals.health.value();
        let before = self.report_health(out).filter(|_| !kit::in_editor()).unwrap_or(now);
        match std::mem::take(&mut self.copied_change) {
            0 => {}
            healed @ 1.. => out.healed(healed),
            change => out.damaged(-change, None, false),
        }
        self.report_statuses(out);
        match (before, now) {
            (1.., 0) => out.died(),
            (0, 1..) => out.revived(),
            _ => {}
        }
        self.report_stamina(out);
    }

    /// Returns the health before, if anything changed.
    fn report_health(&mut self, out: Out) -> Option<i64> {
        let health = &self.vitals.health;
        let now = HealthReading {
            value: health.value(),
            regenable: health.regenable(),
            max: health.max(),
        };
        let before = self.told_health.replace(now)?;
        out.health_changed(now.value, now.regenable, now.max);
        Some(before.value)
    }

    pub(super) fn report_stamina(&mut self, out: Out) {
        let stamina = &self.vitals.stamina;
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
