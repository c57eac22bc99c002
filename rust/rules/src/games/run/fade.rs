//! Regenable health that is not won back soon is lost. That is what sets the three auras apart.

use crate::files::{Fault, check_count};
use crate::kit::{TICK, ticks};
use serde::{Deserialize, Serialize};
use smart_default::SmartDefault;

#[derive(Clone, Debug, SmartDefault)]
pub struct Fade {
    /// Seconds from a wound until it begins.
    #[default(3.0)]
    pub delay: f64,
    /// The share of the maximum health that is lost in a second.
    #[default(0.024)]
    pub rate: f64,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct FadeState {
    /// More than this means a new wound.
    last_regenable: i64,
    ticks_left: i64,
}

impl FadeState {
    pub(super) fn check(&self) -> Result<(), Fault> {
        check_count("last_regenable", self.last_regenable)?;
        check_count("ticks_left", self.ticks_left)
    }
}

impl Fade {
    /// Returns the regenable health that is left.
    pub fn pass(&self, state: &mut FadeState, passed: i64, regenable: i64, max_health: i64) -> i64 {
        if regenable > state.last_regenable {
            state.ticks_left = ticks(self.delay);
        }
        let fading_ticks = (passed - state.ticks_left).max(0);
        state.ticks_left = (state.ticks_left - passed).max(0);
        let each_tick = (max_health as f64 * self.rate * TICK - 1e-9).ceil() as i64;
        state.last_regenable = (regenable - each_tick.saturating_mul(fading_ticks)).max(0);
        state.last_regenable
    }
}
