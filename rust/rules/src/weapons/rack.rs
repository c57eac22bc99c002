use crate::combat::HitNumbers;
use crate::files::{Fault, Format, check_count, check_range};
use crate::kit::{Dice, Difficulty};
use serde::{Deserialize, Serialize};
use smart_default::SmartDefault;

#[derive(Clone, Debug, SmartDefault)]
pub struct Weapon {
    #[default(300)]
    pub min_damage: i64,
    #[default(400)]
    pub max_damage: i64,
    #[default(0.1)]
    pub critical_chance: f64,
    #[default(2.0)]
    pub critical_multiplier: f64,
}

impl Weapon {
    /// Its two ends count in either order.
    pub fn numbers(&self) -> HitNumbers {
        HitNumbers {
            max_amount: self.min_damage.max(self.max_damage),
            critical_chance: self.critical_chance,
            critical_multiplier: self.critical_multiplier,
            ..HitNumbers::of(self.min_damage.min(self.max_damage))
        }
    }
}

#[derive(Clone, Debug, SmartDefault)]
pub struct Rack {
    #[default(Difficulty::Normal)]
    pub difficulty: Difficulty,
    /// The share of damage that an aura steals on easy, normal and hard.
    #[default([0.2, 0.1, 0.05])]
    pub life_steal: [f64; 3],
    /// A killing blow steals this many times as much.
    #[default(2.0)]
    pub kill_steal_multiplier: f64,
    #[default(RackState { level: 1, selected: 0, dice: Dice::default() })]
    pub state: RackState,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct RackState {
    /// From 1.
    pub level: i64,
    pub selected: i64,
    pub dice: Dice,
}

impl Format for RackState {
    fn check(&self) -> Result<(), Fault> {
        check_range("level", self.level, 1, Rack::MAX_LEVEL)?;
        check_count("selected", self.selected)
    }
}

impl Rack {
    pub const MAX_LEVEL: i64 = 9999;

    /// Whether the weapon in `slot`, of `slots`, steals life.
    pub fn has_aura(&self, slot: i64, slots: i64) -> bool {
        (0..slots).contains(&slot)
            && (self.difficulty != Difficulty::Hard || slot == self.lone_aura(slots))
    }

    /// The regenable health that a blow with the selected weapon wins back.
    pub fn stolen(&self, damage: i64, killed: bool, slots: i64) -> f64 {
        if !self.has_aura(self.state.selected, slots) {
            return 0.0;
        }
        let extra = if killed { self.kill_steal_multiplier } else { 1.0 };
        damage as f64 * self.life_steal[self.difficulty as usize] * extra
    }

    /// Each level moves it by 1 to `slots - 1` places. It depends on the seed, not on the rolls.
    fn lone_aura(&self, slots: i64) -> i64 {
        let mut dice = Dice::new(!self.state.dice.seed());
        let first = dice.whole(0, slots - 1);
        (1..self.state.level).fold(first, |slot, _| (slot + dice.whole(1, slots - 1)) % slots)
    }
}
