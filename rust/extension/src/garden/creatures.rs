//! Keeps the garden told of every CombatStats under a Node2D.

use super::{PlantAreaOfEffect, scan, wiring, world};
use crate::combat::{CombatStats, StatsHandle, StatsObserver};
use crate::kit::{local, prelude::*};
use arcade_rules::combat::StatsSummary;
use arcade_rules::garden::Key;
use std::collections::{BTreeMap, HashMap};

pub struct Creatures;

struct Body {
    entity: Key,
    /// By their stats.
    targets: BTreeMap<InstanceId, Key>,
}

// By their Node2D.
local!(BODIES: HashMap<InstanceId, Body>);

fn with_bodies<R>(work: impl FnOnce(&mut HashMap<InstanceId, Body>) -> R) -> R {
    BODIES.with(|bodies| work(&mut bodies.borrow_mut()))
}

impl StatsObserver for Creatures {
    fn update(&self, stats: &Gd<CombatStats>, handle: StatsHandle, summary: StatsSummary) {
        wiring::note_neighbour(stats.upcast_ref());
        let Some(Ok(node)) = stats.get_parent().map(Gd::try_cast::<Node2D>) else { return };
        with_bodies(|bodies| {
            let body = bodies.entry(node.instance_id()).or_insert_with(|| add_body(&node));
            let place = body.targets.entry(stats.instance_id());
            let key =
                place.or_insert_with(|| world::with_nodes(|nodes| nodes.targets.insert(handle)));
            world::garden().set_target(body.entity, *key, summary);
        });
        scan::keep_scanning(&node);
    }

    fn remove(&self, stats: &Gd<Node>) {
        wiring::note_neighbour(stats);
        let Some(node) = stats.get_parent().map(|parent| parent.instance_id()) else { return };
        let was_last = with_bodies(|bodies| {
            let Some(body) = bodies.get_mut(&node) else { return false };
            if let Some(key) = body.targets.remove(&stats.instance_id()) {
                world::garden().remove_target(body.entity, key);
                world::with_nodes(|nodes| nodes.targets.remove(key));
            }
            body.targets.is_empty()
        });
        if was_last {
            remove_body(node);
        }
    }

    fn warning(&self, stats: &Node) -> Option<&'static str> {
        let is_placed = |parent: Gd<Node>| parent.is_class("Node2D") || parent.is_class("Node3D");
        let is_out_of_reach = stats.get_owner().is_some()
            && !stats.get_parent().is_some_and(is_placed)
            && kit::nearest::<PlantAreaOfEffect>(stats).is_some();
        is_out_of_reach.then_some(
            "The parent has no 2D position, so no plant can reach these stats. Move this node under a Node2D, such as a CharacterBody2D.",
        )
    }
}

fn add_body(node: &Gd<Node2D>) -> Body {
    let entity = world::with_nodes(|nodes| nodes.entities.insert(node.clone()));
    world::garden().add_entity(entity, node.instance_id().to_i64(), world::viewport_of(node));
    Body { entity, targets: BTreeMap::new() }
}

/// Its exits wait for the next `flush`.
pub(super) fn remove_body(node: InstanceId) {
    let Some(body) = with_bodies(|bodies| bodies.remove(&node)) else { return };
    let hosts = world::garden().remove_entity(body.entity);
    world::with_nodes(|nodes| {
        for plant in hosts {
            nodes.plant(plant).urgent().entity_exited(nodes.entity(body.entity));
        }
        for target in body.targets.into_values() {
            nodes.targets.remove(target);
        }
        nodes.entities.remove(body.entity);
    });
}
