//! Projectiles, rays and bursts. `world` reads the engine's hurtboxes and walls, and the rules' `space` does the geometry.

mod catalogue;
mod combat_projectile;
mod combat_space;
mod data;
mod impacts;
pub mod level;
mod misses;
mod painter;
mod payload;
pub mod queries;
mod shooter;
mod state;
mod synced;
pub mod vectors;
pub mod world;

pub use combat_projectile::CombatProjectile;
pub use combat_space::{CombatSpace2D, CombatSpace3D};
pub use data::{Launch, SpaceHandle};
pub use shooter::Shooter;
pub use synced::{RemoteProjectile, RemoteSpace, replay};
