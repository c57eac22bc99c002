//! What a designer makes a hit and a defence of, what a hit came to, and a game's filter.

mod combat_defence;
mod combat_hit;
mod combat_result;
pub mod filter;
mod source;

pub use combat_defence::{CombatDefence, DefenceData};
pub use combat_hit::{CombatHit, HitData};
pub use combat_result::CombatResult;
pub use source::Source;
