//! How a hit came to its target.

use super::StatsHandle;
use crate::combat::{PendingHit, Place, Source, creature};
use crate::kit::prelude::*;

#[derive(Clone, Default)]
pub struct Delivery {
    pub attacker: Option<StatsHandle>,
    pub hitbox: Option<InstanceId>,
    pub hurtbox: Option<InstanceId>,
    /// Of a shot, a ray or a burst.
    pub impact: Option<Impact>,
    /// The one that tells of its landing.
    pub space: Option<InstanceId>,
}

#[derive(Clone, Copy)]
pub struct Impact {
    pub position: Place,
    pub direction: Place,
}

impl Delivery {
    /// By whichever creature the source is.
    pub fn from_source(source: &Source) -> Self {
        Self { attacker: source.object_id().and_then(StatsHandle::of_source), ..Self::default() }
    }

    pub fn position(&self, target: InstanceId) -> Place {
        let of_node = || Place::of(self.hurtbox.unwrap_or(target));
        self.impact.map(|impact| impact.position).or_else(of_node).unwrap_or_default()
    }

    pub fn direction(&self, hit: &PendingHit, target: InstanceId) -> Place {
        if let Some(impact) = self.impact {
            return impact.direction;
        }
        let centre = self.centre_of_hitbox().or_else(|| hit.source.object_id());
        Place::of(target).unwrap_or_default().direction_from(centre.and_then(Place::of))
    }

    /// A sword pushes away from its bearer, and a bomb from itself.
    fn centre_of_hitbox(&self) -> Option<InstanceId> {
        let hitbox = self.hitbox?;
        let bearer = self.attacker.as_ref().and_then(StatsHandle::body);
        Some(bearer.filter(|body| creature::moves_with(hitbox, *body)).unwrap_or(hitbox))
    }
}
