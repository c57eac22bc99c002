use super::Gauge;
use super::regeneration::{Drift, ROUNDING};
use crate::files::{Fault, Format, check_count, check_range};
use crate::kit::{MAX_AMOUNT, Stepper};
use serde::{Deserialize, Serialize};
use smart_default::SmartDefault;

/// Mana, a shield or a cooldown: an amount that is spent, and comes back by itself.
#[derive(Clone, Debug, SmartDefault)]
pub struct Pool {
    /// Below 0 it drains.
    pub per_second: f64,
    /// Seconds from a change the other way until it goes on.
    pub delay: f64,
    /// It copies another machine's values, and has no time of its own.
    pub is_replica: bool,
    #[default(Gauge::full(100.0))]
    pub gauge: Gauge<f64>,
    pub(super) part_tick: Stepper,
}

#[derive(Serialize, Deserialize)]
pub struct PoolState {
    pool: Gauge<f64>,
    drift: Option<Drift>,
    delay_left: i64,
    part_tick: Stepper,
    early: Option<f64>,
}

impl Format for PoolState {
    fn check(&self) -> Result<(), Fault> {
        check_range("pool.max", self.pool.max(), 0.0, Pool::MAX)?;
        check_range("pool.value", self.pool.value(), 0.0, self.pool.max())?;
        check_count("drift.ticks", self.drift.map_or(0, |drift| drift.ticks))?;
        check_count("delay_left", self.delay_left)
    }
}

impl Pool {
    pub const MAX: f64 = MAX_AMOUNT as f64;

    pub fn state(&self) -> PoolState {
        let Gauge { progress: drift, delay_left, early, .. } = self.gauge;
        PoolState { pool: self.gauge.clone(), drift, delay_left, part_tick: self.part_tick, early }
    }

    pub fn restore(&mut self, state: PoolState) {
        self.gauge = state.pool;
        self.gauge.progress = state.drift;
        self.gauge.delay_left = state.delay_left;
        self.gauge.early = state.early;
        self.part_tick = state.part_tick;
    }

    pub fn value(&self) -> f64 {
        self.gauge.value()
    }

    pub fn max(&self) -> f64 {
        self.gauge.max()
    }

    pub fn set(&mut self, value: f64) {
        let before = self.value();
        self.gauge.assign(value, self.is_replica);
        if self.value() == before {
            return;
        }
        self.gauge.progress = None;
        let is_against_drift = (value - before) * self.per_second < 0.0;
        if is_against_drift && !self.gauge.is_in_setup() {
            self.start_delay();
        }
    }

    pub fn set_max(&mut self, max: f64) {
        let before = self.value();
        self.gauge.assign_max(max, self.is_replica);
        if self.value() != before {
            self.gauge.progress = None;
        }
    }

    pub fn try_spend(&mut self, cost: f64) -> bool {
        let left = self.value() - cost;
        if left < -ROUNDING {
            return false;
        }
        self.gauge.begin_play();
        self.set(if left < ROUNDING { 0.0 } else { left });
        true
    }

    /// Takes whole points of a hit, and returns how many. Even an empty shield then waits anew.
    pub(super) fn absorb(&mut self, amount: i64) -> i64 {
        let absorbed = amount.min((self.value() + ROUNDING) as i64);
        self.try_spend(absorbed as f64);
        if self.per_second > 0.0 {
            self.start_delay();
        }
        absorbed
    }

    pub fn is_busy(&self) -> bool {
        !self.is_replica
            && (self.gauge.delay_left > 0 || self.gauge.is_regenerating(self.per_second))
    }

    pub fn pass(&mut self, seconds: f64) {
        if !self.is_replica {
            self.gauge.regenerate(self.per_second, self.part_tick.ticks(seconds));
        }
    }

    fn start_delay(&mut self) {
        self.gauge.delay_regeneration(if self.is_replica { 0.0 } else { self.delay });
    }
}
