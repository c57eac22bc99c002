use crate::files::{Fault, Format, check_range};
use crate::kit::{MAX_AMOUNT, share_of};
use serde::{Deserialize, Serialize};
use smart_default::SmartDefault;

#[derive(Clone, Debug, SmartDefault, Serialize, Deserialize)]
pub struct Levels {
    /// From level 1 to 2.
    #[default(10)]
    pub first_cost: i64,
    #[default(1.5)]
    pub cost_growth: f64,
    #[default(99)]
    pub max_level: i64,
    pub state: LevelsState,
}

#[derive(Clone, Debug, SmartDefault, Serialize, Deserialize)]
pub struct LevelsState {
    #[default(1)]
    pub level: i64,
    /// Towards the next level.
    pub experience: i64,
}

impl Format for LevelsState {
    fn check(&self) -> Result<(), Fault> {
        check_range("level", self.level, 1, Levels::MAX_LEVEL)?;
        check_range("experience", self.experience, 0, MAX_AMOUNT)
    }
}

/// As a server sends it.
impl Format for Levels {
    fn check(&self) -> Result<(), Fault> {
        self.state.check()
    }
}

impl Levels {
    pub const MAX_LEVEL: i64 = 9999;

    /// Of the next level.
    pub fn cost(&self) -> i64 {
        let growth = self.cost_growth.powi(self.state.level as i32 - 1);
        share_of(self.first_cost, growth).clamp(1, MAX_AMOUNT)
    }

    /// Returns the levels reached. At the last, experience stops.
    pub fn add(&mut self, amount: i64) -> Vec<i64> {
        let mut experience = self.state.experience.saturating_add(amount);
        let mut reached = Vec::new();
        while self.state.level < self.max_level && experience >= self.cost() {
            experience -= self.cost();
            self.state.level += 1;
            reached.push(self.state.level);
        }
        self.state.experience = if self.state.level < self.max_level { experience } else { 0 };
        reached
    }
}
