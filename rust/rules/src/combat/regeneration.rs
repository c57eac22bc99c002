//! How any gauge comes back by itself. The result is the same however time is cut up.

use super::Gauge;
use crate::kit::{TICKS_PER_SECOND, ticks};
use serde::{Deserialize, Serialize};
use std::fmt::Debug;

/// Ten spendings of 0.1 must empty a pool of 1, so this much is forgiven.
pub(super) const ROUNDING: f64 = 1e-9;
const PARTS_A_TICK: f64 = 1_000_000.0;
pub(super) const PARTS_A_POINT: i64 = (PARTS_A_TICK * TICKS_PER_SECOND) as i64;

impl<N: Amount> Gauge<N> {
    /// Below 0, `per_second` drains it.
    pub(super) fn is_regenerating(&self, per_second: f64) -> bool {
        per_second != 0.0 && self.value() != self.end(per_second)
    }

    pub(super) fn delay_regeneration(&mut self, seconds: f64) {
        self.delay_left = ticks(seconds);
    }

    pub(super) fn regenerate(&mut self, per_second: f64, ticks: i64) {
        let waited = ticks.min(self.delay_left);
        self.delay_left -= waited;
        if ticks == waited || !self.is_regenerating(per_second) {
            return;
        }
        let (value, end) = (self.value(), self.end(per_second));
        let value = value.after(ticks - waited, per_second, end, &mut self.progress);
        self.move_to(value);
        if self.value() == end {
            self.progress = N::Progress::default();
        }
    }

    fn end(&self, per_second: f64) -> N {
        if per_second > 0.0 { self.max() } else { N::default() }
    }
}

/// What a gauge counts in.
pub trait Amount: Copy + Default + PartialOrd {
    const HIGHEST: Self;

    /// What it keeps from tick to tick, so that no rounding adds up.
    type Progress: Copy + Debug + Default;

    /// Clamped to `0..=max`.
    fn fitted(self, max: Self) -> Self;

    fn after(self, ticks: i64, per_second: f64, end: Self, progress: &mut Self::Progress) -> Self;

    /// The same share of `max` as it is of `old_max`, which is above 0. Something never becomes nothing.
    fn scaled(self, old_max: Self, max: Self) -> Self;

    fn as_f64(self) -> f64;
}

impl Amount for i64 {
    const HIGHEST: Self = Self::MAX;

    /// The parts of the next point.
    type Progress = i64;

    fn fitted(self, max: Self) -> Self {
        self.clamp(0, max)
    }

    fn after(self, ticks: i64, per_second: f64, _end: Self, parts: &mut i64) -> Self {
        // Rounded without `round`, which is a library call on most processors.
        let parts_a_tick = (per_second * PARTS_A_TICK + 0.5) as i64;
        let total = parts.saturating_add(parts_a_tick.saturating_mul(ticks));
        *parts = total % PARTS_A_POINT;
        self + total / PARTS_A_POINT
    }

    fn scaled(self, old_max: Self, max: Self) -> Self {
        (self * max / old_max).max(self.min(1))
    }

    fn as_f64(self) -> f64 {
        self as f64
    }
}

/// Where and when a steady rise or fall began.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Drift {
    from: f64,
    per_second: f64,
    pub(super) ticks: i64,
}

impl Amount for f64 {
    const HIGHEST: Self = Self::MAX;

    type Progress = Option<Drift>;

    fn fitted(self, max: Self) -> Self {
        self.clamp(0.0, max)
    }

    fn after(self, ticks: i64, per_second: f64, end: Self, drift: &mut Option<Drift>) -> Self {
        drift.take_if(|drift| drift.per_second != per_second);
        let drift = drift.get_or_insert(Drift { from: self, per_second, ticks: 0 });
        drift.ticks += ticks;
        let value = drift.from + per_second * drift.ticks as f64 / TICKS_PER_SECOND;
        if (value - end).abs() < ROUNDING { end } else { value }
    }

    fn scaled(self, old_max: Self, max: Self) -> Self {
        (self * max / old_max).min(max)
    }

    fn as_f64(self) -> f64 {
        self
    }
}
