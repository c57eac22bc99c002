//! A target that a hitbox is about to strike.

use super::hurtbox::Exposure;
use crate::combat::Fighter;
use crate::kit::prelude::*;

pub(super) struct Aim {
    pub stats: Fighter,
    pub exposure: Exposure,
    pub hurtbox: InstanceId,
}

pub(super) fn sort_by_distance(aims: &mut [Aim], hitbox: InstanceId) {
    let centre = position(hitbox);
    // The bits of a positive float sort as it does.
    aims.sort_by_cached_key(|aim| position(aim.hurtbox).distance_squared_to(centre).to_bits());
}

fn position(area: InstanceId) -> Vector3 {
    if let Ok(area) = Gd::<Node2D>::try_from_instance_id(area) {
        let Vector2 { x, y } = area.get_global_position();
        return Vector3::new(x, y, 0.0);
    }
    Gd::<Node3D>::try_from_instance_id(area)
        .map_or(Vector3::ZERO, |area| area.get_global_position())
}
