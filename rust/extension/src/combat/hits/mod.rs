//! What a designer makes a hit and a defence of, and a game's filter.

mod combat_defence;
mod combat_hit;
pub mod filter;
mod source;

pub use combat_defence::{CombatDefence, DefenceData};
pub use combat_hit::{CombatHit, DamageType};
pub use source::Source;
