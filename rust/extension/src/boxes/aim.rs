//! From the hurtboxes that a hitbox touches to the stats that it may strike.

use super::hurtbox::Exposure;
use crate::kit::{Shared, prelude::*};
use crate::stats::{Fighter, belongs};
use arcade_rules::combat::Strikes;
use std::collections::BTreeSet;

pub(super) struct Contact {
    pub hurtbox: Shared<Exposure>,
    /// The stats that it had when it was found to be the attacker's own.
    attackers_stats: Option<InstanceId>,
}

pub(super) struct Aim {
    pub stats: Fighter,
    pub exposure: Exposure,
    hurtbox: InstanceId,
}

impl Contact {
    pub fn new(hurtbox: Shared<Exposure>) -> Self {
        Self { hurtbox, attackers_stats: None }
    }

    pub fn stats(&self) -> Option<InstanceId> {
        self.hurtbox.lock().stats.id()
    }

    pub fn forget_owner(&mut self) {
        self.attackers_stats = None;
    }

    /// One with no stats may yet be given some.
    pub fn has_work(&self, strikes: &Strikes<InstanceId>) -> bool {
        self.stats().is_none_or(|stats| self.is_open(stats, strikes))
    }

    fn is_open(&self, stats: InstanceId, strikes: &Strikes<InstanceId>) -> bool {
        self.attackers_stats != Some(stats) && strikes.may_strike(stats)
    }
}

/// One for each set of stats, through its hurtbox with the highest multiplier.
pub(super) fn choose(
    contacts: &mut [Contact],
    strikes: &Strikes<InstanceId>,
    attacker: Option<InstanceId>,
) -> Vec<Aim> {
    let mut aims = Vec::new();
    for contact in contacts {
        let Some(id) = contact.stats().filter(|id| contact.is_open(*id, strikes)) else { continue };
        let hurtbox = contact.hurtbox.id();
        if attacker
            .is_some_and(|attacker| [id, hurtbox].iter().any(|part| belongs(*part, attacker)))
        {
            contact.attackers_stats = Some(id);
            continue;
        }
        if let Some(stats) = Fighter::find(id).filter(|stats| !stats.lock().vitals.is_replica) {
            aims.push(Aim { stats, exposure: contact.hurtbox.lock().clone(), hurtbox });
        }
    }
    if aims.len() > 1 {
        aims.sort_by(|a, b| b.exposure.multiplier.total_cmp(&a.exposure.multiplier));
        let mut chosen = BTreeSet::new();
        aims.retain(|aim| chosen.insert(aim.stats.id()));
        // The engine reports overlaps in no fixed order.
        aims.sort_by_key(|aim| aim.stats.id());
    }
    aims
}

pub(super) fn sort_by_distance(aims: &mut [Aim], hitbox: InstanceId) {
    let centre = position(hitbox);
    // The bits of a positive float sort as it does.
    aims.sort_by_cached_key(|aim| position(aim.hurtbox).distance_squared_to(centre).to_bits());
}

fn position(area: InstanceId) -> Vector3 {
    if let Ok(area) = Gd::<Node2D>::try_from_instance_id(area) {
        let Vector2 { x, y } = area.get_global_position();
        return Vector3::new(x, y, 0.0);
    }
    Gd::<Node3D>::try_from_instance_id(area)
        .map_or(Vector3::ZERO, |area| area.get_global_position())
}
