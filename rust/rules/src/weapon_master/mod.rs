//! The rules of Weapon Master alone: the route of a run, its score, and how wounds close.

mod fade;
mod region;
mod run;
mod tally;
#[cfg(test)]
mod tests;

pub use fade::Fade;
pub use region::{Region, RoomKind};
pub use run::{Phase, Run, RunState};
pub use tally::{Line, Tally};
