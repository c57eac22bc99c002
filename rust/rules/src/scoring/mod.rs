//! Score, lives and combos.

mod combo;
mod lives;
mod score;
#[cfg(test)]
mod tests;

pub use combo::Combo;
pub use lives::Lives;
pub use score::Score;
