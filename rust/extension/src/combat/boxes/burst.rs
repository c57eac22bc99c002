//! Whom a burst reaches.

use super::hurtbox::HurtboxData;
use crate::combat::{Place, StatsHandle};
use crate::kit::{Shared, prelude::*};
use godot::classes::{
    CircleShape2D, PhysicsShapeQueryParameters2D, PhysicsShapeQueryParameters3D, SphereShape3D,
};
use std::collections::BTreeSet;

/// The most that Godot's own physics reports.
const MAX_SHAPES: i32 = 2048;

pub struct BurstTarget {
    pub stats: StatsHandle,
    pub hurtbox: Option<InstanceId>,
    pub multiplier: f64,
}

/// The creature at its centre, and all with a hurtbox in reach, each by its highest multiplier. The nearest first.
pub fn targets(centre: &StatsHandle, radius: f64) -> Vec<BurstTarget> {
    let place = Place::of(centre.id());
    let areas = place.and_then(|place| areas_around(centre.id(), place, radius as f32));
    let as_target = |area: InstanceId| {
        let (stats, multiplier) =
            Shared::<HurtboxData>::find(area)?.with(|data| (data.stats, data.multiplier));
        Some(BurstTarget { stats: StatsHandle::find(stats?)?, hurtbox: Some(area), multiplier })
    };
    let mut targets = Vec::from_iter(areas.into_iter().flatten().filter_map(as_target));
    targets.sort_by(|a, b| b.multiplier.total_cmp(&a.multiplier));
    targets.push(BurstTarget { stats: centre.clone(), hurtbox: None, multiplier: 1.0 });
    let mut chosen = BTreeSet::new();
    targets.retain(|target| chosen.insert(target.stats.id()));
    let point = place.unwrap_or_default().point;
    // The bits of a positive float sort as it does.
    targets.sort_by_cached_key(|target| {
        let own = Place::of(target.stats.id()).unwrap_or_default().point;
        (own.distance_squared_to(point).to_bits(), target.stats.id())
    });
    targets
}

fn areas_around(stats: InstanceId, place: Place, radius: f32) -> Option<Vec<InstanceId>> {
    macro_rules! query {
        ($space:expr, $shape:ty, $parameters:ty, $transform:expr) => {{
            let mut shape = <$shape>::new_gd();
            shape.set_radius(radius);
            let mut query = <$parameters>::new_gd();
            query.set_shape(&shape);
            query.set_transform($transform);
            query.set_collide_with_areas(true);
            query.set_collide_with_bodies(false);
            $space
                .get_direct_space_state()?
                .intersect_shape_ex(&query)
                .max_results(MAX_SHAPES)
                .done()
        }};
    }
    let viewport = Gd::<Node>::try_from_instance_id(stats).ok()?.get_viewport()?;
    let found = if place.is_3d {
        let transform = Transform3D::IDENTITY.translated(place.point);
        query!(viewport.find_world_3d()?, SphereShape3D, PhysicsShapeQueryParameters3D, transform)
    } else {
        let transform =
            Transform2D::IDENTITY.translated(Vector2::new(place.point.x, place.point.y));
        query!(viewport.find_world_2d()?, CircleShape2D, PhysicsShapeQueryParameters2D, transform)
    };
    Some(found.iter_shared().filter_map(|each| each.get("collider")?.object_id()).collect())
}
