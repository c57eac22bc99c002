//! Score, lives and combos.

mod combo;
mod lives;
mod score;
#[cfg(test)]
mod tests;

pub use combo::{Combo, ComboState};
pub use lives::{Lives, LivesState};
pub use score::Score;
