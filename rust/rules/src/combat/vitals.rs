use super::{Health, HealthState, Kind, Pool, Stamina, StaminaState};
use crate::combat::{Defence, Statuses};
use crate::files::{Fault, check_range};
use crate::kit::time::{Stepper, TICKS_PER_SECOND};
use crate::kit::{Activity, Carry, MAX_AMOUNT};
use serde::{Deserialize, Serialize};

/// Regeneration is counted in whole parts, so that it adds up the same however time is cut.
const PARTS_A_TICK: i64 = 1_000_000;
const PARTS_A_POINT: i64 = PARTS_A_TICK * TICKS_PER_SECOND as i64;

/// One creature's health, stamina and statuses together. `Cause` is that of its `Statuses`.
#[derive(Clone, Debug)]
pub struct Vitals<Cause = ()> {
    pub kind: Kind,
    /// 0 is none.
    pub team: i64,
    pub defence: Defence,
    pub health: Health,
    pub stamina: Stamina,
    pub statuses: Statuses<Cause>,
    /// It copies another machine's values. Time only counts its statuses down.
    pub is_replica: bool,
    pub(crate) fractions: Fractions,
    early: Early,
    part_tick: Stepper,
    part_health: i64,
}

impl<Cause> Default for Vitals<Cause> {
    fn default() -> Self {
        Self {
            kind: Kind::default(),
            team: 0,
            defence: Defence::default(),
            health: Health::default(),
            stamina: Stamina::default(),
            statuses: Statuses::default(),
            is_replica: false,
            fractions: Fractions::default(),
            early: Early::default(),
            part_tick: Stepper::default(),
            part_health: 0,
        }
    }
}

/// What [`Vitals::advance`] got through.
pub struct Stretch {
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
    /// The maximum rose over full health, so the original's rose with it, and that is yet to come.
    health_follows: bool,
}

/// What others need to know of it before they act on it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Presence {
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

impl<Cause> Vitals<Cause> {
    pub fn state(&self) -> VitalsState {
        VitalsState {
            health: self.health.state(),
            stamina: self.stamina.state.clone(),
            part_tick: self.part_tick,
            early: self.early.clone(),
            part_health: self.part_health,
            fractions: self.fractions,
        }
    }

    pub fn restore(&mut self, state: VitalsState) {
        self.health.restore(state.health);
        self.stamina.state = state.stamina;
        self.part_tick = state.part_tick;
        self.early = state.early;
        self.part_health = state.part_health;
        self.fractions = state.fractions;
    }

    pub fn presence(&self, activity: Activity) -> Presence {
        Presence {
            kind: self.kind,
            is_alive: !self.health.is_dead(),
            is_killable: self.defence.killable,
            is_replica: self.is_replica,
            activity,
        }
    }

    pub fn begin_play(&mut self) {
        self.health.edit_pool(Pool::begin_play);
        self.stamina.edit_pool(Pool::begin_play);
    }

    /// After any change.
    pub fn settle(&mut self) {
        self.stamina.owner_is_dead = self.health.is_dead();
        if !self.is_mending() {
            self.part_health = 0;
        }
        if self.health.is_dead() {
            self.fractions = Fractions::default();
        } else if self.health.pool().is_full() {
            self.fractions.healing.clear();
        }
        if self.is_replica {
            // Its statuses may come before the health of a revival, so death leaves them.
            return self.health.end_protection();
        }
        self.early = Early::default();
        if self.health.is_dead() {
            self.statuses.retain(|_| false);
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
            || self.is_mending()
    }

    pub fn count_ticks(&mut self, seconds: f64) -> i64 {
        self.part_tick.ticks(seconds)
    }

    /// Passes up to `ticks`, stopping where a status is due.
    pub fn advance(&mut self, ticks: i64) -> Stretch {
        if self.is_replica {
            self.statuses.count_down(ticks);
            return Stretch { ticks, healed: 0 };
        }
        let ticks = self.statuses.next_due().map_or(ticks, |due| due.min(ticks));
        self.stamina.advance(ticks);
        self.health.advance(ticks);
        self.statuses.advance(ticks);
        Stretch { ticks, healed: self.mend(ticks) }
    }

    fn is_mending(&self) -> bool {
        let Defence { health_per_second, healable, .. } = self.defence;
        health_per_second > 0.0
            && healable
            && !self.health.is_dead()
            && !self.health.pool().is_full()
    }

    fn mend(&mut self, ticks: i64) -> i64 {
        if !self.is_mending() {
            return 0;
        }
        let parts_a_tick = (self.defence.health_per_second * PARTS_A_TICK as f64).round() as i64;
        let parts = self.part_health.saturating_add(parts_a_tick.saturating_mul(ticks));
        let healed = self.health.heal(parts / PARTS_A_POINT);
        self.part_health = if self.is_mending() { parts % PARTS_A_POINT } else { 0 };
        healed
    }

    /// For a replica, returns the healing that this stands for, or below 0 the damage.
    pub fn set_health(&mut self, value: i64) -> i64 {
        if !self.is_replica {
            self.health.set(value);
            return 0;
        }
        let has_followed = std::mem::take(&mut self.early.health_follows);
        let before = if has_followed { self.health.max() } else { self.health.value() };
        self.copy_health(value);
        if before == 0 { 0 } else { self.health.value() - before }
    }

    fn copy_health(&mut self, value: i64) {
        self.health.overwrite_pool(|pool| pool.set(value));
        self.early.health = (value > self.health.max()).then_some(value);
        if let Some(regenable) = self.early.regenable {
            self.set_regenable(regenable);
        }
    }

    pub fn set_max_health(&mut self, max: i64) {
        let value = self.early.health.unwrap_or(self.health.value());
        let was_full = self.health.pool().is_full() || self.early.health_follows;
        let has_come = self.early.health.is_some();
        self.health.set_max(max);
        if self.keeps_its_value(self.health.pool()) {
            self.copy_health(value);
            self.early.health_follows = was_full && !has_come && max > value;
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
        self.early.regenable = self.is_replica.then_some(value);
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
        self.stamina.edit_pool(|pool| pool.set(value));
        self.early.stamina = (self.is_replica && value > self.stamina.max()).then_some(value);
    }

    pub fn set_max_stamina(&mut self, max: i64) {
        let value = self.early.stamina.unwrap_or(self.stamina.value());
        self.stamina.set_max(max);
        if self.keeps_its_value(self.stamina.pool()) {
            self.set_stamina(value);
        }
    }

    /// A replica's full pool does not follow its maximum: if the original's did, that comes too.
    fn keeps_its_value(&self, pool: &Pool) -> bool {
        self.is_replica && !pool.is_in_setup()
    }
}
