use crate::files::{Fault, Format, check_count, check_range, check_that};
use crate::kit::{Stepper, share_of, ticks};
use serde::{Deserialize, Serialize};
use smart_default::SmartDefault;

#[derive(Clone, Debug, SmartDefault)]
pub struct Combo {
    /// Seconds without a hit that end the combo.
    #[default(2.0)]
    pub timeout: f64,
    #[default(0.05)]
    pub heat_per_hit: f64,
    /// Extra heat for the first hit after a swap.
    #[default(0.15)]
    pub heat_per_swap: f64,
    /// Damage and points are raised by this share at full heat.
    #[default(1.0)]
    pub full_heat_bonus: f64,
    pub state: ComboState,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct ComboState {
    pub combo: i64,
    pub heat: f64,
    swapped: bool,
    ticks_left: i64,
    part_tick: Stepper,
}

impl Format for ComboState {
    fn check(&self) -> Result<(), Fault> {
        check_count("combo", self.combo)?;
        check_range("heat", self.heat, 0.0, 1.0)?;
        check_that(self.combo > 0 || self.heat == 0.0, "heat", "is not 0, but the combo is")?;
        check_count("ticks_left", self.ticks_left)
    }
}

impl Combo {
    pub fn hit(&mut self) {
        let swap_heat =
            if std::mem::take(&mut self.state.swapped) { self.heat_per_swap } else { 0.0 };
        self.state.combo += 1;
        self.state.heat = (self.state.heat + self.heat_per_hit + swap_heat).min(1.0);
        self.state.ticks_left = ticks(self.timeout);
    }

    /// What upgrades add to the hit just counted.
    pub fn fan(&mut self, heat: f64, seconds: f64) {
        self.state.heat = (self.state.heat + heat).min(1.0);
        self.state.ticks_left += ticks(seconds);
    }

    /// Only a hit cashes a swap in, so spinning the rack earns nothing.
    pub fn swap(&mut self) {
        self.state.swapped = self.state.combo > 0;
    }

    pub fn end(&mut self) {
        self.state.combo = 0;
        self.state.heat = 0.0;
        self.state.swapped = false;
    }

    pub fn pass(&mut self, seconds: f64) {
        let ticks = self.state.part_tick.ticks(seconds);
        self.advance(ticks);
    }

    pub(super) fn advance(&mut self, ticks: i64) {
        self.state.ticks_left = (self.state.ticks_left - ticks).max(0);
        if ticks > 0 && self.state.ticks_left == 0 {
            self.end();
        }
    }

    pub fn factor(&self) -> f64 {
        1.0 + self.state.heat * self.full_heat_bonus
    }

    pub fn boost(&self, amount: i64) -> i64 {
        share_of(amount, self.factor())
    }
}
