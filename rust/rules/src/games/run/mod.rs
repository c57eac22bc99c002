//! The rules of Weapon Master alone: the route of a run, its score, and how wounds close.

mod fade;
mod progress;
mod region;
mod resuming;
mod tally;
#[cfg(test)]
mod tests;

pub use fade::Fade;
pub use progress::{Phase, Run, RunState};
pub use region::{Region, RoomKind};
pub use tally::{Line, Tally};
