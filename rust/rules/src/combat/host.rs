use super::{PendingHit, Status};

/// The engine's values that a fight needs. The rules keep them and pass them on, and look into them
/// only through this trait.
pub trait Host: Clone + Default {
    /// Who dealt a hit.
    type Source: Clone + Default;
    type DamageType: Clone;
    /// A hit as a designer made it.
    type HitResource: Clone;
    /// A status as a designer made it.
    type StatusResource: Clone;

    fn read_hit(hit: &Self::HitResource, source: Self::Source) -> PendingHit<Self>;

    /// Its numbers, and the hit of its ticks.
    fn read_status(status: &Self::StatusResource) -> (Status, Option<Self::HitResource>);
}
