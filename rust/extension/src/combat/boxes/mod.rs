//! Areas that deal hits, and Areas that take them. Each class has a 2D and a 3D twin.

mod area;
mod attacker;
mod contacts;
mod hitbox;
mod hitbox_data;
mod hurtbox;
mod misses;
mod strike;
mod striker;
mod warnings;

pub use hitbox_data::HitboxData;
pub use hurtbox::HurtboxData;
pub use misses::MissFinder;
pub use striker::{StrikeMethod, Striker, Swing};
