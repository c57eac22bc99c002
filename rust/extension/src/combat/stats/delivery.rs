//! How a hit came to its target.

use super::StatsHandle;
use crate::combat::{PendingHit, Place, Source, creature};
use crate::kit::prelude::*;

#[derive(Clone, Default)]
pub struct Delivery {
    pub attacker: Option<StatsHandle>,
    pub hitbox: Option<InstanceId>,
    pub hurtbox: Option<InstanceId>,
    /// Of a burst.
    pub centre: Option<InstanceId>,
}

impl Delivery {
    /// By whichever creature the source is.
    pub fn from_source(source: &Source) -> Self {
        Self { attacker: source.object_id().and_then(StatsHandle::of_source), ..Self::default() }
    }

    pub fn direction(&self, hit: &PendingHit, target: InstanceId) -> Place {
        let centre =
            self.centre.or_else(|| self.centre_of_hitbox()).or_else(|| hit.source.object_id());
        Place::of(target).unwrap_or_default().direction_from(centre.and_then(Place::of))
    }

    /// A sword pushes away from its bearer, and a bomb from itself.
    fn centre_of_hitbox(&self) -> Option<InstanceId> {
        let hitbox = self.hitbox?;
        let body =
            |stats: &StatsHandle| Gd::<Node>::try_from_instance_id(stats.id()).ok()?.get_parent();
        let bearer = self.attacker.as_ref().and_then(body).map(|body| body.instance_id());
        Some(bearer.filter(|body| creature::moves_with(hitbox, *body)).unwrap_or(hitbox))
    }
}
