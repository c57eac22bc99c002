use crate::combat::Pool;
use crate::files::{Fault, Format, check_count, check_range};
use crate::kit::MAX_AMOUNT;
use crate::kit::time::{Stepper, TICKS_PER_SECOND, ticks};
use serde::{Deserialize, Serialize};

/// Ten spendings of 0.1 must empty a reserve of 1, so this much is forgiven.
const ROUNDING: f64 = 1e-9;

/// Mana, a shield or a cooldown: an amount that is spent, and drifts by itself.
#[derive(Clone, Debug)]
pub struct Reserve {
    /// Below 0 it drains.
    pub per_second: f64,
    /// Seconds from a change against the drift until the drift resumes.
    pub delay: f64,
    /// It copies another machine's values, and has no time of its own.
    pub is_replica: bool,
    pub state: ReserveState,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct ReserveState {
    pub pool: Pool<f64>,
    drift: Option<Drift>,
    /// In ticks.
    delay_left: i64,
    part_tick: Stepper,
    /// A replica's value that came before there was room for it.
    early: Option<f64>,
}

/// The value is worked out from where the drift began, so no rounding adds up tick by tick.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
struct Drift {
    from: f64,
    per_second: f64,
    ticks: i64,
}

impl Format for ReserveState {
    fn check(&self) -> Result<(), Fault> {
        check_range("pool.max", self.pool.max(), 0.0, Reserve::MAX)?;
        check_range("pool.value", self.pool.value(), 0.0, self.pool.max())?;
        check_count("drift.ticks", self.drift.map_or(0, |drift| drift.ticks))?;
        check_count("delay_left", self.delay_left)
    }
}

impl Default for Reserve {
    fn default() -> Self {
        let state = ReserveState {
            pool: Pool::full(100.0),
            drift: None,
            delay_left: 0,
            part_tick: Stepper::default(),
            early: None,
        };
        Self { per_second: 0.0, delay: 0.0, is_replica: false, state }
    }
}

impl Reserve {
    pub const MAX: f64 = MAX_AMOUNT as f64;

    pub fn value(&self) -> f64 {
        self.state.pool.value()
    }

    pub fn max(&self) -> f64 {
        self.state.pool.max()
    }

    pub fn set(&mut self, value: f64) {
        let before = self.value();
        self.state.pool.set(value);
        self.state.early = (self.is_replica && value > self.max()).then_some(value);
        if self.value() == before {
            return;
        }
        self.state.drift = None;
        let is_against_drift = (value - before) * self.per_second < 0.0;
        if is_against_drift && !self.state.pool.is_in_setup() {
            self.hold_back();
        }
    }

    pub fn set_max(&mut self, max: f64) {
        let before = self.value();
        self.state.pool.set_max(max);
        // If the original's value followed its maximum, that comes too.
        if self.is_replica && !self.state.pool.is_in_setup() {
            self.set(self.state.early.unwrap_or(before));
        }
        if self.value() != before {
            self.state.drift = None;
        }
    }

    pub fn try_spend(&mut self, cost: f64) -> bool {
        let left = self.value() - cost;
        if left < -ROUNDING {
            return false;
        }
        self.state.pool.begin_play();
        self.set(if left < ROUNDING { 0.0 } else { left });
        true
    }

    /// Takes whole points of a hit, and returns how many. Even an empty shield then waits anew.
    pub(super) fn absorb(&mut self, amount: i64) -> i64 {
        let absorbed = amount.min((self.value() + ROUNDING) as i64);
        self.try_spend(absorbed as f64);
        if self.per_second > 0.0 {
            self.hold_back();
        }
        absorbed
    }

    pub fn is_busy(&self) -> bool {
        !self.is_replica && (self.state.delay_left > 0 || self.is_drifting())
    }

    pub fn pass(&mut self, seconds: f64) {
        if self.is_replica {
            return;
        }
        let ticks = self.state.part_tick.ticks(seconds);
        let waited = ticks.min(self.state.delay_left);
        self.state.delay_left -= waited;
        if ticks > waited && self.is_drifting() {
            self.drift(ticks - waited);
        }
    }

    fn hold_back(&mut self) {
        self.state.delay_left = if self.is_replica { 0 } else { ticks(self.delay) };
    }

    fn is_drifting(&self) -> bool {
        (self.per_second > 0.0 && self.value() < self.max())
            || (self.per_second < 0.0 && self.value() > 0.0)
    }

    fn drift(&mut self, ticks: i64) {
        let per_second = self.per_second;
        let ongoing = self.state.drift.filter(|drift| drift.per_second == per_second);
        let mut drift = ongoing.unwrap_or(Drift { from: self.value(), per_second, ticks: 0 });
        drift.ticks += ticks;
        let value = drift.from + per_second * drift.ticks as f64 / TICKS_PER_SECOND;
        let end = if per_second > 0.0 { self.max() } else { 0.0 };
        self.state.pool.begin_play();
        self.state.pool.set(if (value - end).abs() < ROUNDING { end } else { value });
        self.state.drift = self.is_drifting().then_some(drift);
    }
}
