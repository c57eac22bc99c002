//! What the boxes ask of the engine's Areas. It goes by names, which 2D and 3D have in common.

use crate::kit::{self, prelude::*};

/// An Area that is enabled again finds no overlaps until it moves, so this moves it by nothing.
pub(super) fn find_overlaps_again<T: Kit + Inherits<Node>>(notice: Notice, out: Outbox<T>) {
    if notice == Notice::ActivityChanged && !kit::in_editor() {
        out.then(|area| {
            let mut area = area.upcast::<Node>();
            let position = area.get("position");
            area.set("position", &position);
        });
    }
}

/// Whether it is switched off in one of the engine's own ways: by its shapes, `monitoring` or its mask.
pub(super) fn is_shut(area: InstanceId) -> bool {
    let Ok(mut area) = Gd::<Node>::try_from_instance_id(area) else { return false };
    if !area.get("monitoring").booleanize() || !area.get("collision_mask").booleanize() {
        return true;
    }
    let owners: PackedInt32Array = area.call("get_shape_owners", &[]).to();
    let is_off = |owner: &i32| area.call("is_shape_owner_disabled", &[owner.to_variant()]).to();
    !owners.is_empty() && owners.as_slice().iter().all(is_off)
}

pub(super) fn position(area: InstanceId) -> Vector3 {
    if let Ok(area) = Gd::<Node2D>::try_from_instance_id(area) {
        let Vector2 { x, y } = area.get_global_position();
        return Vector3::new(x, y, 0.0);
    }
    Gd::<Node3D>::try_from_instance_id(area)
        .map_or(Vector3::ZERO, |area| area.get_global_position())
}
