//! `CombatAbility`: the class, its time, where it aims and what it brings about.

mod aim;
mod combat_ability;
mod effects;
mod mount;

pub use combat_ability::CombatAbility;
