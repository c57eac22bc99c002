//! What the boxes ask of the engine's Areas, in 2D or 3D.

use crate::kit::prelude::*;
use godot::classes::{Area2D, Area3D, CanvasItem};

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
    macro_rules! is_shut {
        ($class:ty) => {
            Gd::<$class>::try_from_instance_id(area).map(|area| {
                let owners = area.get_shape_owners();
                let is_off = |owner: &i32| area.is_shape_owner_disabled(*owner as u32);
                let has_no_shape_on = !owners.is_empty() && owners.as_slice().iter().all(is_off);
                has_no_shape_on || !area.is_monitoring() || area.get_collision_mask() == 0
            })
        };
    }
    is_shut!(Area2D).or_else(|_| is_shut!(Area3D)).unwrap_or(false)
}

pub(super) fn follows_parent(node: &Gd<Node>) -> bool {
    match node.clone().try_cast::<CanvasItem>() {
        Ok(item) => !item.is_set_as_top_level(),
        Err(node) => node.try_cast::<Node3D>().is_ok_and(|node| !node.is_set_as_top_level()),
    }
}

pub(super) fn position(area: InstanceId) -> Vector3 {
    if let Ok(area) = Gd::<Node2D>::try_from_instance_id(area) {
        let Vector2 { x, y } = area.get_global_position();
        return Vector3::new(x, y, 0.0);
    }
    Gd::<Node3D>::try_from_instance_id(area)
        .map_or(Vector3::ZERO, |area| area.get_global_position())
}
