//! A status and a trigger as a designer makes them, and how one is found, copied and freed.

pub mod catalogue;
mod combat_status;
mod combat_trigger;
pub mod cycles;
pub mod designs;
mod edits;
pub mod parts;

pub use combat_status::CombatStatus;
pub use combat_trigger::CombatTrigger;
pub use edits::StatusEdits;
