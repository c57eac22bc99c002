//! Areas that deal hits, and Areas that take them. Each class has a 2D and a 3D twin.

mod aim;
mod area;
mod attacker;
mod contacts;
mod hitbox;
mod hurtbox;
mod span;
mod striker;
mod warnings;
