//! The yellow triangles of the boxes. They go by property names, which 2D and 3D have in common.

use super::attacker::bearer_of;
use super::hitbox_data::HitboxData;
use crate::combat::creature::{self, belongs, is_physics_body};
use crate::combat::{CombatStats, StatsHandle, mistakes};
use crate::kit::{Shared, prelude::*};

const NO_SHAPE: &str =
    "It has no shape, so it touches nothing. Add a CollisionShape under it, and give that a Shape.";

pub(super) fn of_hurtbox(hurtbox: &Gd<Node>, has_stats: bool) -> PackedStringArray {
    mistakes::recheck_after_edits(hurtbox);
    // The root of a scene is set up where it is instanced.
    let is_placed = hurtbox.get_owner().is_some();
    kit::warnings([
        (
            !has_stats && is_placed,
            "It has no stats to take its hits. Set Stats to a CombatStats node.",
        ),
        (!has_shape(hurtbox), NO_SHAPE),
        (
            bits(hurtbox, "collision_layer") == 0,
            "It is on no layer, so no hitbox can meet it. Under Collision, turn on a Layer that is in the hitboxes' Mask.",
        ),
        (!hurtbox.get("monitorable").booleanize(), "No hitbox can meet it. Turn on Monitorable."),
    ])
}

pub(super) fn of_hitbox(hitbox: &Gd<Node>, data: &Shared<HitboxData>) -> PackedStringArray {
    mistakes::recheck_after_edits(hitbox);
    let is_placed = hitbox.get_owner().is_some();
    let mask = bits(hitbox, "collision_mask");
    let (hit, attacker) = data.with(|data| (data.hit.clone(), data.attacker.link.clone()));
    let attacker = attacker.get().or_else(|| bearer_of(hitbox));
    let attacker = attacker.map(|attacker| attacker.instance_id());
    let harms = hit.as_ref().is_some_and(|hit| !hit.data().stored().hit.heals);
    let layers = layers_of_targets(hitbox, attacker);
    let own = kit::warnings([
        (
            !data.with(|data| data.is_armed()) && is_placed,
            "It deals nothing. Set Hit to a CombatHit.",
        ),
        (!has_shape(hitbox), NO_SHAPE),
        (
            mask == 0,
            "Its mask is empty, so it can meet no hurtbox. Under Collision, turn on the hurtboxes' layer in Mask.",
        ),
        (
            mask != 0 && layers != 0 && mask & layers == 0,
            "No hurtbox of this scene is on a layer in its mask. Under Collision, turn on their layer in Mask.",
        ),
        (
            harms && attacker.is_none() && is_carried(hitbox),
            "It can hit the body that carries it, and has no team. Set Attacker to that body.",
        ),
    ]);
    let in_hit = hit.map(|hit| mistakes::in_resource(hit.open().clone().upcast()));
    mistakes::as_warnings(own, in_hit.unwrap_or_default())
}

fn bits(area: &Gd<Node>, property: &str) -> i64 {
    area.get(property).try_to().unwrap_or(0)
}

fn has_shape(area: &Gd<Node>) -> bool {
    let mut area = area.clone();
    let owners: PackedInt32Array = area.call("get_shape_owners", &[]).to();
    let has_any =
        |owner: &i32| area.call("shape_owner_get_shape_count", &[owner.to_variant()]).booleanize();
    owners.as_slice().iter().any(has_any)
}

/// Of the scene's hurtboxes, but for those of its attacker.
fn layers_of_targets(hitbox: &Gd<Node>, attacker: Option<InstanceId>) -> i64 {
    let Some(scene) = hitbox.get_owner() else { return 0 };
    let class = if hitbox.is_class("Area2D") { "CombatHurtbox2D" } else { "CombatHurtbox3D" };
    let hurtboxes = scene.find_children_ex("*").type_(class).owned(false).done();
    let is_own = |hurtbox: &Gd<Node>| {
        let own = || Some(creature::find::<CombatStats>(hurtbox)?.instance_id());
        let stats = hurtbox.get("stats").object_id().or_else(own);
        let parts = stats.into_iter().chain([hurtbox.instance_id()]);
        attacker.is_some_and(|attacker| parts.into_iter().any(|part| belongs(part, attacker)))
    };
    let targets = hurtboxes.iter_shared().filter(|hurtbox| !is_own(hurtbox));
    targets.fold(0, |layers, hurtbox| layers | bits(&hurtbox, "collision_layer"))
}

fn is_carried(hitbox: &Gd<Node>) -> bool {
    let mut ancestors = std::iter::successors(hitbox.get_parent(), |node| node.get_parent());
    ancestors
        .any(|node| is_physics_body(&node) && StatsHandle::of_source(node.instance_id()).is_some())
}
