//! Hits, triggers and statuses for a state, each with all the statuses under it.

use super::CombatStatus;
use crate::combat::{ActiveStatus, ActiveTrigger, CombatHit, PendingHit};
use crate::kit::{Sealed, Shared, prelude::*};
use arcade_rules::combat::space::StoredProjectile;
use arcade_rules::combat::{LeftStatuses, Status, StatusDesign, StoredHit, Trigger};

/// Of statuses that leave statuses. It also ends a circle.
const MAX_DEPTH: u32 = 3;

pub fn of_hit(hit: &Sealed<Gd<CombatHit>>) -> StoredHit {
    Walk(MAX_DEPTH).hit(hit)
}

/// As it was when a shot took it.
pub fn of_pending_hit(hit: &PendingHit) -> StoredHit {
    let designs = hit.statuses.iter().map(|each| Walk(MAX_DEPTH - 1).status(each.open()));
    StoredHit {
        r#type: hit.damage_type.clone(),
        hit: hit.numbers,
        scaling: hit.scaling().to_vec(),
        statuses: LeftStatuses(designs.collect()),
    }
}

pub fn of_triggers(triggers: &[ActiveTrigger]) -> Vec<Trigger> {
    Walk(MAX_DEPTH).triggers(triggers)
}

/// With the numbers that it has on its bearer.
pub fn of_active(active: &ActiveStatus) -> StatusDesign {
    StatusDesign {
        status: Status { triggers: of_triggers(&active.triggers), ..(*active.status).clone() },
        tick_hit: active.tick_hit.as_ref().map(of_hit),
    }
}

pub fn of_status(status: &Gd<CombatStatus>) -> StatusDesign {
    Walk(MAX_DEPTH).status(status)
}

/// With the depth that is left.
#[derive(Clone, Copy)]
struct Walk(u32);

impl Walk {
    fn hit(self, hit: &Sealed<Gd<CombatHit>>) -> StoredHit {
        let data = hit.data();
        let Some(deeper) = self.0.checked_sub(1).map(Self) else { return data.stored() };
        let statuses = data.with(|data| data.statuses.filled());
        let designs = statuses.iter().map(|each| deeper.status(each.open()));
        StoredHit { statuses: LeftStatuses(designs.collect()), ..data.stored() }
    }

    fn triggers(self, triggers: &[ActiveTrigger]) -> Vec<Trigger> {
        let design = |each: &ActiveTrigger| Trigger {
            hit: each.hit.as_ref().map(|hit| self.hit(hit)),
            projectile: each.projectile.as_ref().map(|projectile| {
                let (numbers, hit) =
                    projectile.data().with(|data| (data.numbers.clone(), data.hit.clone()));
                Box::new(StoredProjectile { numbers, hit: hit.map(|hit| self.hit(&hit)) })
            }),
            ..each.trigger.clone()
        };
        triggers.iter().map(design).collect()
    }

    fn status(self, status: &Gd<CombatStatus>) -> StatusDesign {
        let reading = Shared::of(status).read();
        StatusDesign {
            status: Status { triggers: self.triggers(&reading.triggers), ..reading.status },
            tick_hit: reading.tick_hit.map(|hit| self.hit(&hit)),
        }
    }
}
