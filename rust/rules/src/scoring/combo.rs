use crate::share_of;
use crate::time::ticks;

#[derive(Clone, Debug)]
pub struct Combo {
    /// Seconds without a hit that end the combo.
    pub timeout: f64,
    pub heat_per_hit: f64,
    /// Extra heat for the first hit after a swap.
    pub heat_per_swap: f64,
    /// Damage and points are raised by this share at full heat.
    pub full_heat_bonus: f64,
    pub count: i64,
    pub heat: f64,
    swapped: bool,
    ticks_left: i64,
}

impl Default for Combo {
    fn default() -> Self {
        Self {
            timeout: 2.0,
            heat_per_hit: 0.05,
            heat_per_swap: 0.15,
            full_heat_bonus: 1.0,
            count: 0,
            heat: 0.0,
            swapped: false,
            ticks_left: 0,
        }
    }
}

impl Combo {
    pub fn hit(&mut self) {
        let swap_heat = if std::mem::take(&mut self.swapped) { self.heat_per_swap } else { 0.0 };
        self.count += 1;
        self.heat = (self.heat + self.heat_per_hit + swap_heat).min(1.0);
        self.ticks_left = ticks(self.timeout);
    }

    /// Only a hit cashes a swap in, so spinning the rack earns nothing.
    pub fn swap(&mut self) {
        self.swapped = self.count > 0;
    }

    pub fn end(&mut self) {
        (self.count, self.heat, self.swapped) = (0, 0.0, false);
    }

    pub fn advance(&mut self, ticks: i64) {
        self.ticks_left = (self.ticks_left - ticks).max(0);
        if ticks > 0 && self.ticks_left == 0 {
            self.end();
        }
    }

    pub fn factor(&self) -> f64 {
        1.0 + self.heat * self.full_heat_bonus
    }

    pub fn boost(&self, amount: i64) -> i64 {
        share_of(amount, self.factor())
    }
}
