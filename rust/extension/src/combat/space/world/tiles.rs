//! Where the walls of tile maps are, so that a shot casts a ray only when it is close to one.
//!
//! A tile map makes new bodies whenever its tiles change. So a body that is known stays as it was read
//! for as long as its layer stands still. One that is gone only costs a ray for nothing.

use super::super::vectors::Vector;
use crate::kit::prelude::*;
use arcade_rules::combat::space::{Aabb, Dimension, Grid};
use godot::classes::physics_server_2d::{BodyState, ShapeType};
use godot::classes::{Engine, PhysicsServer2D, TileMapLayer};
use std::collections::{BTreeMap, BTreeSet};

/// In physics frames. All is then read anew, which drops the bodies that are gone.
const MAX_AGE: u64 = 300;

#[derive(Default)]
pub(super) struct Tiles {
    layers: BTreeMap<InstanceId, Layer>,
    bodies: BTreeSet<Rid>,
    boxes: Vec<Aabb>,
    grid: Grid,
    /// That of the shots for which `grid` holds all the boxes.
    indexed_for: Option<f32>,
    read_in: u64,
}

struct Layer {
    transform: Transform2D,
    /// Its bodies follow a move only by the next frame.
    still_since: u64,
    is_read: bool,
}

impl Tiles {
    pub fn bodies(&self) -> impl Iterator<Item = Rid> {
        self.bodies.iter().copied()
    }

    pub fn grid(&self) -> Option<&Grid> {
        (!self.boxes.is_empty()).then_some(&self.grid)
    }

    /// Forgets all if a layer has moved. Returns whether that was any.
    pub fn check(&mut self) -> bool {
        if self.layers.is_empty() {
            return false;
        }
        let now = Engine::singleton().get_physics_frames();
        let mut is_stale = now - self.read_in > MAX_AGE;
        self.layers.retain(|id, layer| {
            let Ok(node) = Gd::<TileMapLayer>::try_from_instance_id(*id) else { return false };
            if node.get_global_transform() != layer.transform {
                is_stale |= layer.is_read;
                *layer = Layer {
                    transform: node.get_global_transform(),
                    still_since: now,
                    is_read: false,
                };
            }
            true
        });
        if is_stale {
            *self =
                Self { layers: std::mem::take(&mut self.layers), read_in: now, ..Self::default() };
        }
        is_stale
    }

    /// For a body that a query has just found. Returns whether it is known now.
    pub fn learn(&mut self, collider: InstanceId, body: Rid) -> bool {
        if self.bodies.contains(&body) {
            return true;
        }
        let Ok(node) = Gd::<TileMapLayer>::try_from_instance_id(collider) else { return false };
        let now = Engine::singleton().get_physics_frames();
        let new =
            || Layer { transform: node.get_global_transform(), still_since: now, is_read: false };
        let layer = self.layers.entry(collider).or_insert_with(new);
        let is_settled = layer.still_since < now && !node.is_using_kinematic_bodies();
        let Some(boxes) = is_settled.then(|| boxes_of(body)).flatten() else { return false };
        layer.is_read = true;
        self.bodies.insert(body);
        self.boxes.extend(boxes);
        self.indexed_for = None;
        true
    }

    pub fn index(&mut self, reach: f32) {
        if !self.boxes.is_empty() && self.indexed_for.is_none_or(|known| known < reach) {
            self.grid.fill(self.boxes.iter().copied(), reach, Dimension::Flat);
            self.indexed_for = Some(reach);
        }
    }
}

fn boxes_of(body: Rid) -> Option<Vec<Aabb>> {
    let server = PhysicsServer2D::singleton();
    let outer = server.body_get_state(body, BodyState::TRANSFORM).try_to::<Transform2D>().ok()?;
    let bounds = |index| {
        let shape = Some(server.body_get_shape(body, index));
        let shape =
            shape.filter(|shape| server.shape_get_type(*shape) == ShapeType::CONVEX_POLYGON)?;
        let corners = server.shape_get_data(shape).try_to::<PackedVector2Array>().ok()?;
        let transform = outer * server.body_get_shape_transform(body, index);
        let corners = Vec::from_iter(
            corners.as_slice().iter().map(|corner| (transform * *corner).to_rules()),
        );
        (!corners.is_empty()).then(|| Aabb::from_points(corners))
    };
    (0..server.body_get_shape_count(body)).map(bounds).collect()
}
