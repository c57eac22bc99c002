//! What the boxes ask of the engine's Areas, in 2D or 3D.

use crate::kit::prelude::*;
use godot::classes::object::ConnectFlags;
use godot::classes::{
    Area2D, Area3D, PhysicsShapeQueryParameters2D, PhysicsShapeQueryParameters3D,
};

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

/// The Areas that the engine has reported.
pub(super) fn overlaps(area: InstanceId) -> Vec<InstanceId> {
    macro_rules! reported {
        ($area:ty) => {
            Gd::<$area>::try_from_instance_id(area).ok().filter(|area| area.is_monitoring()).map(
                |area| {
                    area.get_overlapping_areas()
                        .iter_shared()
                        .map(|other| other.instance_id())
                        .collect()
                },
            )
        };
    }
    reported!(Area2D).or_else(|| reported!(Area3D)).unwrap_or_default()
}

/// Those that it would report after a step.
pub(super) fn query_overlaps(area: InstanceId) -> Vec<InstanceId> {
    query(area, false)
}

/// The Areas and bodies that its shapes overlap, on any layer and whatever is switched off.
pub(super) fn query_all_overlaps(area: InstanceId) -> Vec<InstanceId> {
    query(area, true)
}

fn query(area: InstanceId, sees_all: bool) -> Vec<InstanceId> {
    const MAX_OVERLAPS: i32 = 4096;
    macro_rules! queried {
        ($area:ty, $query:ty, $world:ident) => {
            (|| {
                let area = Gd::<$area>::try_from_instance_id(area)
                    .ok()
                    .filter(|area| sees_all || area.is_monitoring())?;
                let mut space = area.$world()?.get_direct_space_state()?;
                let mut query = <$query>::new_gd();
                query.set_collide_with_areas(true);
                query.set_collide_with_bodies(sees_all);
                query.set_collision_mask(if sees_all {
                    u32::MAX
                } else {
                    area.get_collision_mask()
                });
                let uses_all_shapes = sees_all && is_shut!(&area);
                let is_used =
                    |owner: &u32| uses_all_shapes || !area.is_shape_owner_disabled(*owner);
                let is_seen = |other: &Variant| {
                    sees_all
                        || other.try_to::<Gd<$area>>().is_ok_and(|other| other.is_monitorable())
                };
                let mut found = Vec::new();
                let owners = area.get_shape_owners();
                for owner in owners.as_slice().iter().map(|owner| *owner as u32).filter(is_used) {
                    query.set_transform(
                        area.get_global_transform() * area.shape_owner_get_transform(owner),
                    );
                    for shape in 0..area.shape_owner_get_shape_count(owner) {
                        query.set_shape_rid(area.shape_owner_get_shape(owner, shape)?.get_rid());
                        let hits =
                            space.intersect_shape_ex(&query).max_results(MAX_OVERLAPS).done();
                        let others = hits.iter_shared().map(|hit| hit.at("collider"));
                        found.extend(others.filter(is_seen).filter_map(|other| other.object_id()));
                    }
                }
                Some(found)
            })()
        };
    }
    let flat = queried!(Area2D, PhysicsShapeQueryParameters2D, get_world_2d);
    flat.or_else(|| queried!(Area3D, PhysicsShapeQueryParameters3D, get_world_3d))
        .unwrap_or_default()
}
