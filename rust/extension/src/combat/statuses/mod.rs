//! A status as a designer makes it, and how one is found, copied and freed.

pub mod catalogue;
mod combat_status;
pub mod cycles;
mod edits;
pub mod parts;

pub use combat_status::{CombatStatus, StatusData};
pub use edits::StatusEdits;
