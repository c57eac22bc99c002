//! Spans of seconds to whole steps, the same however a span is cut up.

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
#[serde(into = "f64", try_from = "f64")]
pub struct Stepper {
    carry: f64,
}

impl Stepper {
    /// Sixty spans of 1/60 sum to a hair under 1; this much is forgiven.
    const ROUNDING: f64 = 1e-6;

    pub fn steps(&mut self, seconds: f64, step_seconds: f64) -> i64 {
        let total = self.carry + seconds.min(MAX_SECONDS) / step_seconds;
        let whole = (total + Self::ROUNDING).floor();
        self.carry = total - whole;
        whole as i64
    }

    pub fn ticks(&mut self, seconds: f64) -> i64 {
        self.steps(seconds, TICK)
    }
}

impl From<Stepper> for f64 {
    fn from(stepper: Stepper) -> Self {
        stepper.carry
    }
}

impl TryFrom<f64> for Stepper {
    type Error = String;

    fn try_from(carry: f64) -> Result<Self, String> {
        let is_part = (-10.0 * Self::ROUNDING..1.0).contains(&carry);
        is_part.then_some(Self { carry }).ok_or_else(|| format!("{carry} is not from 0 to 1"))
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
