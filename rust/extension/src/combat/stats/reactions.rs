//! Finds the targets of thorns and triggers. Each waits its turn in the queue, so listeners hear the cause first.

use super::{Delivery, StatsHandle};
use crate::combat::Source;
use crate::combat::boxes::burst;
use crate::combat::host::Reaction;
use crate::kit::prelude::*;
use arcade_rules::combat::Party;

#[inline]
pub(super) fn queue(owner: &StatsHandle, other: Option<&StatsHandle>, reactions: Vec<Reaction>) {
    for reaction in reactions {
        let Some(party) = (if reaction.on == Party::Own { Some(owner) } else { other }) else {
            continue;
        };
        let (owner, party) = (owner.clone(), party.clone());
        owner.out().then(move |stats| deal(reaction, owner, stats.get_parent(), party));
    }
}

fn deal(reaction: Reaction, owner: StatsHandle, body: Option<Gd<Node>>, party: StatsHandle) {
    let Reaction { mut hit, burst_radius, .. } = reaction;
    hit.source = body.map_or(Source::Node(owner.id()), |body| Source::node(Some(body)));
    let mut delivery = Delivery { attacker: Some(owner.clone()), ..Delivery::default() };
    let can_be_hit =
        |stats: &StatsHandle| stats.is_alive() && !stats.read(|stats| stats.is_replica);
    if burst_radius == 0.0 {
        if can_be_hit(&party) && !party.read(|stats| stats.health.is_dead()) {
            _ = party.take_hit(&mut hit, &delivery);
        }
        return;
    }
    delivery.centre = Some(party.id());
    let team = owner.read(|stats| stats.team);
    for target in burst::targets(&party, burst_radius) {
        let (is_dead, own_team) = target.stats.read(|stats| (stats.health.is_dead(), stats.team));
        let is_owner = target.stats.id() == owner.id();
        let is_friend = is_owner || (team != 0 && own_team == team);
        let is_meant = match hit.numbers.heals {
            true => is_friend,
            false => !is_friend || (hit.numbers.friendly_fire && !is_owner),
        };
        if is_meant && !is_dead && can_be_hit(&target.stats) {
            let mut hit = hit.clone();
            hit.hurtbox_multiplier = target.multiplier;
            _ = target
                .stats
                .take_hit(&mut hit, &Delivery { hurtbox: target.hurtbox, ..delivery.clone() });
        }
    }
}
