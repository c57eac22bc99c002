//! Score, lives, combos, weapons and loot.

mod combo;
mod lives;
mod loot;
mod rack;
mod score;
#[cfg(test)]
mod tests;

pub use combo::Combo;
pub use lives::Lives;
pub use loot::{Drop, Loot};
pub use rack::{Blow, Rack, Weapon};
pub use score::Score;

crate::named::named_enum! {
    Difficulty { Easy = "easy", Normal = "normal", Hard = "hard" }
}
