//! Shots in flight, and the shapes that they can hit. 2D is the plane where `z` is 0.
//! `flight.rs` is the place to start.

mod clearings;
mod encounter;
mod flight;
mod grid;
mod numbered;
mod projectile;
mod shape;
mod shot;
mod sides;
mod state;
mod targets;
#[cfg(test)]
mod tests;

pub use clearings::Walls;
pub use encounter::{Ending, Event, Incident, Verdict};
pub use flight::{Flight, Surroundings, Volley};
pub use grid::Grid;
pub use parry3d::bounding_volume::Aabb;
pub use parry3d::math::{Mat3, Vec3};
pub use projectile::{Ballistics, Boost, Projectile, StoredProjectile};
pub use shape::{Convex, Frame, Piece, Shape};
pub use shot::Pose;
pub use sides::Sides;
pub use state::{SpaceState, StoredVolley};
pub use targets::{Contact, Hurtbox, Path, Targets, is_in_sight};

/// The host's id of a creature's stats.
pub type Creature = i64;

/// Nothing is further out, so that no product of coordinates overflows.
pub const MAX_COORDINATE: f32 = 1e9;

#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    serde::Serialize,
    serde::Deserialize,
)]
pub enum Dimension {
    #[default]
    Flat,
    Solid,
}

impl Dimension {
    /// The one of the two that is meant.
    pub fn choose<T>(self, flat: T, solid: T) -> T {
        if self == Self::Flat { flat } else { solid }
    }

    fn down(self) -> Vec3 {
        self.choose(Vec3::Y, Vec3::NEG_Y)
    }

    /// At a right angle to the heading, and level.
    pub fn side_of(self, heading: Vec3) -> Vec3 {
        self.choose(Vec3::Z, Vec3::NEG_Y).cross(heading).try_normalize().unwrap_or(Vec3::X)
    }
}
