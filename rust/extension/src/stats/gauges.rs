//! The values of a CombatStats and their signals. They have a lock of their own, so that a frame
//! or a pulse can work a crowd without borrowing each node.

use super::CombatStats;
use crate::kit::{self, prelude::*};
use arcade_rules::stats::{Health, Vitals, Wound};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

type Out = Outbox<CombatStats>;

#[derive(Clone, Default)]
pub(super) struct SharedGauges(Arc<Mutex<Gauges>>);

impl SharedGauges {
    /// Never twice at once.
    pub fn lock(&self) -> MutexGuard<'_, Gauges> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

#[derive(Default)]
pub struct Gauges {
    pub vitals: Vitals,
    pub(super) runs_by_itself: bool,
    told_health: Watch<HealthReading>,
    told_stamina: Watch<StaminaReading>,
    told_sprinting: Watch<bool>,
    told_divisor: Watch<i64>,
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

impl Gauges {
    /// Returns the damage taken.
    pub fn suffer(
        &mut self,
        amount: i64,
        wound: Wound,
        source: Option<Variant>,
        critical: bool,
        out: Out,
    ) -> i64 {
        let taken = self.vitals.health.damage(amount, wound);
        if taken > 0 {
            self.report_health(out, |_| out.damaged(taken, source, critical));
        }
        taken
    }

    pub fn recover(&mut self, cure: impl FnOnce(&mut Health) -> i64, out: Out) {
        let gained = cure(&mut self.vitals.health);
        if gained > 0 {
            self.report_health(out, |_| out.healed(gained));
        }
    }

    /// A loss is a lasting wound.
    pub(super) fn change_health(&mut self, change: i64, out: Out) {
        if change > 0 {
            self.recover(|health| health.heal(change), out);
        } else {
            self.suffer(-change, Wound::Lasting, None, false, out);
        }
    }

    pub(super) fn report(&mut self, out: Out) {
        let infers_cause = self.vitals.is_replica && !kit::in_editor();
        let health = self.vitals.health.value();
        self.report_health(out, |before| {
            if infers_cause && health < before {
                out.damaged(before - health, None, false);
            } else if infers_cause && health > before && before > 0 {
                out.healed(health - before);
            }
        });
        self.report_stamina(out);
    }

    /// The new values come first, then their cause, then death. `cause` is given the health before.
    fn report_health(&mut self, out: Out, cause: impl FnOnce(i64)) {
        let health = &self.vitals.health;
        let now = HealthReading {
            value: health.value(),
            regenable: health.regenable(),
            max: health.max(),
        };
        let Some(before) = self.told_health.replace(now) else { return };
        out.health_changed(now.value, now.regenable, now.max);
        cause(before.value);
        match (before.value, now.value) {
            // A connection to a native method, such as `queue_free`, would run in the editor too.
            _ if kit::in_editor() => {}
            (1.., 0) => out.died(),
            (0, 1..) => out.revived(),
            _ => {}
        }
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
