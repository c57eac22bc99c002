//! The weapons in hand, their upgrades, levels, and what the slain drop.

mod levels;
mod loadout;
#[cfg(test)]
mod loadout_tests;
mod loot;
mod rack;
#[cfg(test)]
mod tests;
mod upgrade;

pub use levels::{Levels, LevelsState};
pub use loadout::{Fit, Gift, Loadout, LoadoutState};
pub use loot::{Drop, Loot, LootState};
pub use rack::{Rack, RackState, Weapon};
pub use upgrade::{Bonus, Moment, Occasion, Upgrade};
