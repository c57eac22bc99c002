//! The weapons in hand, and what the slain drop.

mod loot;
mod rack;
#[cfg(test)]
mod tests;

pub use loot::{Drop, Loot, LootState};
pub use rack::{Rack, RackState, Roll, Weapon};
