//! A modifier as a designer makes it, and how a node keeps modifiers on a creature.

mod combat_modifier;
mod giver;

pub use combat_modifier::CombatModifier;
pub use giver::Giver;
