//! What any rule may need: time, dice, names and limits.

mod activity;
mod carry;
pub mod dice;
mod difficulty;
pub mod named;
pub mod time;

pub use activity::Activity;
pub use carry::Carry;
pub use difficulty::Difficulty;

/// The ceiling of health, stamina and like amounts. Sums and products of them cannot overflow.
pub const MAX_AMOUNT: i64 = 1_000_000_000;

/// `share` of `amount`, rounded down. The nudge keeps 0.29 of 100 from being 28.
pub fn share_of(amount: i64, share: f64) -> i64 {
    (amount as f64 * share + 1e-9).floor() as i64
}
