//! Finds the targets of thorns and triggers. Each waits its turn in the queue, so listeners hear the cause first.

use super::{Delivery, StatsHandle};
use crate::combat::host::Reaction;
use crate::combat::space::queries::{self, Masks, Query};
use crate::combat::space::world::Enemies;
use crate::combat::space::{CombatProjectile, Launch, Shooter, level};
use crate::combat::{PendingHit, Place};
use crate::kit::{Sealed, prelude::*};
use arcade_rules::combat::space::{Dimension, Vec3};
use arcade_rules::combat::{Cause, Party, Response};

#[inline]
pub(super) fn queue(owner: &StatsHandle, other: Option<&StatsHandle>, reactions: Vec<Reaction>) {
    for Reaction { response, on } in reactions {
        let Some(party) = (if on == Party::Own { Some(owner) } else { other }) else {
            continue;
        };
        let (bearer, party) = (owner.clone(), party.clone());
        owner.out().then(move |stats| match response {
            Response::Hit { hit, burst_radius: 0.0 } => strike(*hit, &bearer, &party),
            Response::Hit { hit, burst_radius } => burst(*hit, burst_radius, &bearer, &party),
            Response::Projectile(projectile) => {
                launch(&projectile, &stats.upcast(), &bearer, &party)
            }
        });
    }
}

fn strike(mut hit: PendingHit, bearer: &StatsHandle, party: &StatsHandle) {
    if party.is_alive() && party.read(|stats| !stats.is_replica && !stats.health.is_dead()) {
        hit.source = Shooter::bearing(bearer).source;
        _ = party.take_hit(
            &mut hit,
            &Delivery { attacker: Some(bearer.clone()), ..Delivery::default() },
        );
    }
}

fn burst(mut hit: PendingHit, radius: f64, bearer: &StatsHandle, party: &StatsHandle) {
    let Ok(node) = Gd::<Node>::try_from_instance_id(party.id()) else { return };
    let (centre, dimension) = centre_of(party);
    let shooter = Shooter::bearing(bearer);
    hit.source = shooter.source.clone();
    let space = level::find(&node, dimension);
    let query = Query { node: party.id(), dimension, space, shooter, hit, masks: Masks::default() };
    query.burst_around(party, centre, radius as f32);
}

/// At the other while he lives. Else it starts where the party is, and goes for the nearest enemy.
fn launch(
    projectile: &Sealed<Gd<CombatProjectile>>,
    node: &Gd<Node>,
    bearer: &StatsHandle,
    party: &StatsHandle,
) {
    let shooter = Shooter::bearing(bearer);
    let (own, dimension) = centre_of(bearer);
    let others = if party.is_alive() { centre_of(party).0 } else { own };
    let is_target =
        !shooter.is(party) && party.is_alive() && party.read(|stats| !stats.health.is_dead());
    let (from, quarry) = match is_target {
        true => (own, Some(party.clone())),
        false => (others, queries::nearest_enemy(bearer.id(), dimension, others, 0.0, &shooter)),
    };
    let way = quarry.as_ref().map_or(others - own, |quarry| centre_of(quarry).0 - from);
    let heading = way.normalize_or(dimension.choose(Vec3::X, Vec3::NEG_Z));
    if let Some(space) = level::find_or_make(node, dimension) {
        let quarry = quarry.as_ref().map(StatsHandle::id);
        space.fire(
            &projectile.data(),
            shooter,
            Launch { from, heading, quarry, cause: Cause::Trigger },
        );
    }
}

fn centre_of(stats: &StatsHandle) -> (Vec3, Dimension) {
    let dimension = Place::of(stats.id()).unwrap_or_default().dimension();
    (Enemies::centre_of(stats.id(), dimension).unwrap_or_default(), dimension)
}
