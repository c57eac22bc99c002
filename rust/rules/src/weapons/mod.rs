//! The weapons in hand, their upgrades, and what the slain drop.

mod loadout;
#[cfg(test)]
mod loadout_tests;
mod loot;
mod rack;
#[cfg(test)]
mod tests;
mod upgrade;

pub use loadout::{Fit, Loadout, LoadoutState};
pub use loot::{Drop, Loot, LootState};
pub use rack::{Rack, RackState, Roll, Weapon};
pub use upgrade::{Bonus, Moment, Move, Occasion, Upgrade};
