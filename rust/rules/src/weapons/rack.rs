use crate::files::{Fault, Format, check_count, check_range};
use crate::kit::Difficulty;
use crate::kit::dice::Dice;
use crate::kit::{MAX_AMOUNT, share_of};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug)]
pub struct Weapon {
    pub min_damage: i64,
    pub max_damage: i64,
    pub critical_chance: f64,
    pub critical_multiplier: f64,
}

impl Default for Weapon {
    fn default() -> Self {
        Self { min_damage: 300, max_damage: 400, critical_chance: 0.1, critical_multiplier: 2.0 }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Roll {
    pub damage: i64,
    pub critical: bool,
}

#[derive(Clone, Debug)]
pub struct Rack {
    pub difficulty: Difficulty,
    /// The share of damage that an aura steals on easy, normal and hard.
    pub life_steal: [f64; 3],
    /// A killing blow steals this many times as much.
    pub kill_steal_multiplier: f64,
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

impl Default for Rack {
    fn default() -> Self {
        Self {
            difficulty: Difficulty::Normal,
            life_steal: [0.2, 0.1, 0.05],
            kill_steal_multiplier: 2.0,
            state: RackState { level: 1, selected: 0, dice: Dice::default() },
        }
    }
}

impl Rack {
    pub const MAX_LEVEL: i64 = 9999;

    /// `factor` is the combo's.
    pub fn roll(&mut self, weapon: &Weapon, factor: f64) -> Roll {
        let rolled = self.state.dice.whole(weapon.min_damage, weapon.max_damage);
        let critical = self.state.dice.chance(weapon.critical_chance);
        let factor = factor * if critical { weapon.critical_multiplier } else { 1.0 };
        Roll { damage: share_of(rolled, factor).min(MAX_AMOUNT), critical }
    }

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
