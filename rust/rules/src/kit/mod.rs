//! What any rule may need: time, dice, names and limits.

mod activity;
pub mod binary;
mod carry;
mod dice;
mod difficulty;
mod named;
mod time;

pub use activity::Activity;
pub use carry::Carry;
pub use dice::Dice;
pub use difficulty::Difficulty;
pub use named::Named;
pub(crate) use named::named_enum;
pub use time::{MAX_SECONDS, Stepper, TICK, TICKS_PER_SECOND, ticks};

/// An id, a tag, a damage type or an attribute. A short one takes no allocation.
pub type Name = smol_str::SmolStr;

/// The ceiling of health, stamina and like amounts. Sums and products of them cannot overflow.
pub const MAX_AMOUNT: i64 = 1_000_000_000;

/// `share` of `amount`, rounded down. The nudge keeps 0.29 of 100 from being 28.
pub fn share_of(amount: i64, share: f64) -> i64 {
    (amount as f64 * share + 1e-9).floor() as i64
}
