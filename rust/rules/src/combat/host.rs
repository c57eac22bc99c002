use super::{PendingHit, StatusReading};

/// The engine's values that a fight needs. The rules keep them and pass them on, and look into them
/// only through this trait.
pub trait Host: Clone + Default {
    /// Who dealt a hit.
    type Source: Clone + Default;
    /// A hit as a designer made it.
    type HitResource: Clone;
    /// A status as a designer made it.
    type StatusResource: Clone;
    /// A projectile as a designer made it.
    type ProjectileResource: Clone;
    /// What a pick-up gives.
    type Item: Clone;

    fn read_hit(hit: &Self::HitResource, source: Self::Source) -> PendingHit<Self>;

    fn read_status(status: &Self::StatusResource) -> StatusReading<Self>;

    /// For the dice of a creature that was given no seed. Never 0.
    fn new_seed() -> i64;
}
