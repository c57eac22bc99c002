//! Spans of seconds to whole steps, the same however a span is cut up.

use crate::kit::Carry;
use serde::{Deserialize, Serialize};

pub const TICKS_PER_SECOND: f64 = 60.0;
pub const TICK: f64 = 1.0 / TICKS_PER_SECOND;
/// Longer spans saturate here: about 30 years.
pub const MAX_SECONDS: f64 = 1e9;

/// The nearest whole number of ticks.
pub fn ticks(seconds: f64) -> i64 {
    (seconds.min(MAX_SECONDS) * TICKS_PER_SECOND).round() as i64
}

/// Carries the part of a step that a span left over.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Stepper(Carry);

impl Stepper {
    pub fn steps(&mut self, seconds: f64, step_seconds: f64) -> i64 {
        self.0.add(seconds.min(MAX_SECONDS) / step_seconds)
    }

    pub fn ticks(&mut self, seconds: f64) -> i64 {
        self.steps(seconds, TICK)
    }
}

impl From<Stepper> for f64 {
    fn from(stepper: Stepper) -> Self {
        stepper.0.into()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_minute_is_3600_ticks_at_any_rate() {
        for rate in [1, 7, 30, 60, 144, 1000] {
            let mut stepper = Stepper::default();
            let total: i64 = (0..rate * 60).map(|_| stepper.ticks(1.0 / f64::from(rate))).sum();
            assert_eq!(total, 3600, "at {rate} steps a second");
        }
    }

    #[test]
    fn an_endless_span_saturates_and_leaves_the_stepper_usable() {
        let mut stepper = Stepper::default();
        assert_eq!(stepper.ticks(f64::INFINITY), 60_000_000_000);
        assert_eq!(stepper.ticks(1.0), 60);
    }
}
