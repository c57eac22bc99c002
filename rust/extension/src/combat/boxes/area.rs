//! What the boxes ask of the engine's Areas, in 2D or 3D.

use crate::kit::prelude::*;
use godot::classes::{Area2D, Area3D};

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
