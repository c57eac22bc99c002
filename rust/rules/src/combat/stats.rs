use super::regeneration::PARTS_A_POINT;
use super::stamina::StaminaState;
use super::{ActiveStatus, Defence, Gauge, Health, HealthState, Host, Kind, Stamina, Statuses};
use crate::files::{Fault, check_range};
use crate::kit::{Activity, Carry, MAX_AMOUNT, Stepper};
use serde::{Deserialize, Serialize};

/// One creature's health, stamina and statuses together.
#[derive(Clone, Default)]
pub struct Stats<H: Host> {
    pub kind: Kind,
    /// 0 is none.
    pub team: i64,
    pub defence: Defence,
    pub health: Health,
    pub stamina: Stamina,
    pub statuses: Statuses<H>,
    /// It copies another machine's values. Time only counts its statuses down.
    pub is_replica: bool,
    pub(crate) fractions: Fractions,
    /// A replica's regenable health as it was assigned, for which there may be no room yet.
    early_regenable: Option<i64>,
    /// A replica's maximum rose over full health. So the original's health rose, and that is yet to come.
    health_follows: bool,
    part_tick: Stepper,
}

/// What [`Stats::advance`] got through.
pub struct Advanced {
    pub ticks: i64,
    pub healed: i64,
}

/// Parts of a point that have yet to add up.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Fractions {
    pub damage: Carry,
    pub healing: Carry,
    stamina: Carry,
}

/// A replica's values come in any order. These came before there was room for them.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
struct Early {
    health: Option<i64>,
    regenable: Option<i64>,
    stamina: Option<i64>,
    health_follows: bool,
}

/// What others need to know of it before they act on it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct StatsSummary {
    pub kind: Kind,
    pub is_alive: bool,
    pub is_killable: bool,
    pub is_replica: bool,
    pub activity: Activity,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct VitalsState {
    health: HealthState,
    stamina: StaminaState,
    part_tick: Stepper,
    early: Early,
    part_health: i64,
    fractions: Fractions,
}

impl VitalsState {
    pub(crate) fn check(&self) -> Result<(), Fault> {
        check_range("part_health", self.part_health, 0, PARTS_A_POINT - 1)?;
        self.health.check()?;
        self.stamina.check()
    }
}

impl<H: Host> Stats<H> {
    pub fn state(&self) -> VitalsState {
        VitalsState {
            health: self.health.state(),
            stamina: self.stamina.state(),
            part_tick: self.part_tick,
            early: Early {
                health: self.health.gauge().early,
                regenable: self.early_regenable,
                stamina: self.stamina.gauge.early,
                health_follows: self.health_follows,
            },
            part_health: self.health.gauge().progress,
            fractions: self.fractions,
        }
    }

    pub fn restore(&mut self, state: VitalsState) {
        self.health.restore(state.health);
        self.health.gauge_mut().progress = state.part_health;
        self.stamina.restore(state.stamina);
        self.part_tick = state.part_tick;
        self.set_early(state.early);
        self.fractions = state.fractions;
    }

    fn set_early(&mut self, early: Early) {
        self.health.gauge_mut().early = early.health;
        self.early_regenable = early.regenable;
        self.stamina.gauge.early = early.stamina;
        self.health_follows = early.health_follows;
    }

    pub fn summary(&self, activity: Activity) -> StatsSummary {
        StatsSummary {
            kind: self.kind,
            is_alive: !self.health.is_dead(),
            is_killable: self.defence.killable,
            is_replica: self.is_replica,
            activity,
        }
    }

    pub fn begin_play(&mut self) {
        self.health.edit_gauge(Gauge::begin_play);
        self.stamina.edit_gauge(Gauge::begin_play);
    }

    /// After any change.
    pub fn settle(&mut self) {
        self.stamina.owner_is_dead = self.health.is_dead();
        if !self.is_regenerating() {
            self.health.gauge_mut().progress = 0;
        }
        if self.health.is_dead() {
            self.fractions = Fractions::default();
        } else if self.health.gauge().is_full() {
            self.fractions.healing.clear();
        }
        if self.is_replica {
            // Its statuses may come before the health of a revival, so death leaves them.
            return self.health.end_protection();
        }
        self.set_early(Early::default());
        if self.health.is_dead() {
            self.statuses.retain(|_| false);
        }
    }

    /// On the living, whatever their team, invulnerability or resistance.
    pub fn apply_status(&mut self, status: H::StatusResource, source: H::Source) {
        if !self.health.is_dead() {
            self.statuses.apply(ActiveStatus::new(status, source));
        }
    }

    pub fn speed_factor(&self) -> f64 {
        self.stamina.speed_factor() * self.statuses.speed_factor()
    }

    pub fn is_busy(&self) -> bool {
        if self.is_replica {
            return self.statuses.is_counting_down();
        }
        self.statuses.next_due().is_some()
            || self.stamina.is_busy()
            || self.health.is_invulnerable()
            || self.is_regenerating()
    }

    pub fn count_ticks(&mut self, seconds: f64) -> i64 {
        self.part_tick.ticks(seconds)
    }

    /// Passes up to `ticks`, stopping where a status is due.
    pub fn advance(&mut self, ticks: i64) -> Advanced {
        if self.is_replica {
            self.statuses.count_down(ticks);
            return Advanced { ticks, healed: 0 };
        }
        let ticks = self.statuses.next_due().map_or(ticks, |due| due.min(ticks));
        self.stamina.advance(ticks);
        self.health.advance(ticks);
        self.statuses.advance(ticks);
        Advanced { ticks, healed: self.health.regenerate(self.health_per_second(), ticks) }
    }

    fn health_per_second(&self) -> f64 {
        let may_heal = self.defence.healable && !self.health.is_dead();
        if may_heal { self.defence.health_per_second } else { 0.0 }
    }

    fn is_regenerating(&self) -> bool {
        self.health.gauge().is_regenerating(self.health_per_second())
    }

    /// For a replica, returns the healing that this stands for, or below 0 the damage.
    pub fn set_health(&mut self, value: i64) -> i64 {
        if !self.is_replica {
            self.health.set(value);
            return 0;
        }
        let has_followed = std::mem::take(&mut self.health_follows);
        let before = if has_followed { self.health.max() } else { self.health.value() };
        self.copy_health(|gauge| gauge.assign(value, true));
        if before == 0 { 0 } else { self.health.value() - before }
    }

    pub fn set_max_health(&mut self, max: i64) {
        let gauge = self.health.gauge();
        if !self.is_replica || gauge.is_in_setup() {
            return self.health.set_max(max);
        }
        let was_full = gauge.is_full() || self.health_follows;
        self.health_follows = was_full && gauge.early.is_none() && max > gauge.value();
        self.copy_health(|gauge| gauge.assign_max(max, true));
    }

    fn copy_health(&mut self, edit: impl FnOnce(&mut Gauge)) {
        self.health.overwrite_gauge(edit);
        if let Some(regenable) = self.early_regenable {
            self.set_regenable(regenable);
        }
    }

    /// Also heals by as much. Returns the health regained.
    pub fn raise_max_health(&mut self, gain: i64) -> i64 {
        let before = self.health.value();
        self.set_max_health((self.health.max() + gain).min(MAX_AMOUNT));
        self.heal(gain as f64);
        self.health.value() - before
    }

    /// A replica remembers it even if it fits, since health may yet pass through a value that
    /// leaves no room.
    pub fn set_regenable(&mut self, value: i64) {
        self.health.set_regenable(value);
        self.early_regenable = self.is_replica.then_some(value);
    }

    /// Fractions add up.
    pub fn change_stamina(&mut self, delta: f64) {
        let limit = MAX_AMOUNT as f64;
        let points = self.fractions.stamina.add(delta.clamp(-limit, limit));
        let wanted = self.stamina.value() + points;
        self.stamina.change(points);
        if self.stamina.value() != wanted {
            self.fractions.stamina.clear();
        }
    }

    pub fn try_spend_stamina(&mut self, cost: f64) -> bool {
        let mut fraction = self.fractions.stamina;
        let points = -fraction.add(-cost.min(2.0 * MAX_AMOUNT as f64));
        let has_paid = self.stamina.try_spend(points);
        if has_paid {
            self.fractions.stamina = fraction;
        }
        has_paid
    }

    pub fn set_stamina(&mut self, value: i64) {
        self.stamina.edit_gauge(|gauge| gauge.assign(value, self.is_replica));
    }

    pub fn set_max_stamina(&mut self, max: i64) {
        self.stamina.edit_gauge(|gauge| gauge.assign_max(max, self.is_replica));
    }
}
