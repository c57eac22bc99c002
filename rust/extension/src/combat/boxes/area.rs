//! What the boxes ask of the engine's Areas, in 2D or 3D.

use crate::kit::prelude::*;
use godot::classes::object::ConnectFlags;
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

/// Makes a hitbox hear its own overlaps. After a reload of the library it does already.
pub(super) fn listen(mut hitbox: Gd<Object>) {
    for (signal, method) in
        [("area_entered", "_on_hurtbox_entered"), ("area_exited", "_on_hurtbox_exited")]
    {
        let handler = hitbox.callable(&kit::kept_name(method));
        hitbox.connect_flags(&kit::kept_name(signal), &handler, ConnectFlags::REFERENCE_COUNTED);
    }
}

/// Whether an Area is switched off in one of the engine's own ways: by its shapes, `monitoring` or its mask.
macro_rules! is_shut {
    ($area:expr) => {{
        let area = $area;
        let owners = area.get_shape_owners();
        let is_off = |owner: &i32| area.is_shape_owner_disabled(*owner as u32);
        let has_no_shape_on = !owners.is_empty() && owners.as_slice().iter().all(is_off);
        has_no_shape_on || !area.is_monitoring() || area.get_collision_mask() == 0
    }};
}
pub(super) use is_shut;

pub(super) fn is_shut_by_id(area: InstanceId) -> bool {
    let flat = Gd::<Area2D>::try_from_instance_id(area).map(|area| is_shut!(area));
    flat.or_else(|_| Gd::<Area3D>::try_from_instance_id(area).map(|area| is_shut!(area)))
        .unwrap_or(false)
}
