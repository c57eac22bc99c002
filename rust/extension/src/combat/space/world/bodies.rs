//! Which physics bodies are a creature's, and so no walls.

use crate::combat::creature;
use crate::kit::prelude::*;

/// The stats or the hurtbox that make it a creature's. A platform is none for having a creature on it.
pub(super) fn proof_of_life(body: InstanceId) -> Option<InstanceId> {
    let body = Gd::<Node>::try_from_instance_id(body).ok().filter(creature::is_physics_body)?;
    let of_ancestor = |node: Gd<Node>| {
        creature::stats_under(node.instance_id()).filter(|_| creature::is_creature(&node))
    };
    creature::stats_under(body.instance_id()).or_else(|| among_parts(&body)).or_else(|| {
        std::iter::successors(body.get_parent(), |node| node.get_parent()).find_map(of_ancestor)
    })
}

fn among_parts(body: &Gd<Node>) -> Option<InstanceId> {
    let is_static = body.is_class("StaticBody2D") || body.is_class("StaticBody3D");
    let has_own_place = |node: &Gd<Node>| node.is_class("Node2D") || node.is_class("Node3D");
    let mut waiting = Vec::from_iter(body.get_children().iter_shared());
    while let Some(part) = waiting.pop() {
        if part.is_class("CombatStats") || creature::is_hurtbox(&part) {
            return Some(part.instance_id());
        }
        let is_passenger = creature::is_physics_body(&part) || (is_static && has_own_place(&part));
        if !is_passenger {
            waiting.extend(part.get_children().iter_shared());
        }
    }
    None
}
