//! Hits whose targets have been found, and which wait until scripts may run.

use super::{CombatSpace2D, Shooter, SpaceHandle};
use crate::combat::hits::CombatResult;
use crate::combat::{Delivery, PendingHit, StatsHandle};
use crate::kit::prelude::*;
use arcade_rules::combat::space::{Contact, Dimension, Vec3};

pub struct Impacts {
    hit: PendingHit,
    dimension: Dimension,
    /// Each with its hurtbox's multiplier.
    targets: Vec<(StatsHandle, f64, Delivery)>,
    /// Of a shot that bursts.
    pub burst_radius: Option<f32>,
}

impl Impacts {
    pub fn new(hit: PendingHit, dimension: Dimension) -> Self {
        Self { hit, dimension, targets: Vec::new(), burst_radius: None }
    }

    pub fn add(&mut self, shooter: &Shooter, contact: &Contact, direction: Vec3) {
        let stats = StatsHandle::find(InstanceId::from_i64(contact.hurtbox.creature));
        let delivery = shooter.delivery(contact, direction, self.dimension);
        self.targets.extend(stats.map(|stats| (stats, contact.hurtbox.multiplier, delivery)));
    }

    /// Each is pushed away from the centre.
    pub fn add_burst(&mut self, shooter: &Shooter, centre: Vec3, contacts: &[Contact]) {
        for contact in contacts {
            self.add(shooter, contact, (contact.centre - centre).normalize_or_zero());
        }
    }

    /// No node may be borrowed. The space, if there is one, tells of each that lands.
    pub fn deal(
        self,
        space: Option<&SpaceHandle>,
        mut results: Option<&mut Array<Gd<CombatResult>>>,
    ) {
        let listened = space.filter(|space| space.out().is_heard(CombatSpace2D::LANDED));
        for (stats, hurtbox_multiplier, mut delivery) in
            self.targets.into_iter().filter(|(stats, ..)| stats.is_alive())
        {
            let mut hit = self.hit.clone();
            hit.hurtbox_multiplier = hurtbox_multiplier;
            delivery.space = space.map(SpaceHandle::id);
            let (outcome, result) =
                stats.deliver(&mut hit, &delivery, listened.is_some() || results.is_some());
            let Some(result) = result else { continue };
            if let Some(space) = listened.filter(|_| outcome.is_ok()) {
                space.tell_of_landing(&result);
            }
            results.iter_mut().for_each(|results| results.push(&result));
        }
    }
}
