//! The MultiMesh of one look, and the hidden node that shows it.

use super::super::combat_projectile::Look;
use super::super::vectors::Vector;
use super::meshes;
use crate::kit::prelude::*;
use arcade_rules::combat::space::{Dimension, MAX_COORDINATE, Pose, Vec3};
use godot::classes::multi_mesh::TransformFormat;
use godot::classes::node::{InternalMode, PhysicsInterpolationMode};
use godot::classes::{MultiMesh, MultiMeshInstance2D, MultiMeshInstance3D};

/// The least room that is kept free, in shots.
const SPARE: usize = 32;

pub(super) struct Batch {
    pub key: [Option<InstanceId>; 3],
    dimension: Dimension,
    instance: InstanceId,
    multimesh: Gd<MultiMesh>,
    /// How far its mesh reaches from the middle.
    extent: f32,
    buffer: PackedFloat32Array,
    count: usize,
    idle_frames: u32,
}

/// A batch's buffer as it is filled.
pub(super) struct Canvas<'a> {
    rest: &'a mut [f32],
    bounds: Bounds,
}

#[derive(Clone, Copy)]
pub(super) struct Bounds {
    low: Vec3,
    high: Vec3,
    scale: f32,
}

impl Batch {
    pub fn new(look: &Look, dimension: Dimension) -> Self {
        let mesh = meshes::of(look, dimension);
        let mut multimesh = MultiMesh::new_gd();
        multimesh.set_transform_format(
            dimension.choose(TransformFormat::TRANSFORM_2D, TransformFormat::TRANSFORM_3D),
        );
        multimesh.set_mesh(&mesh);
        // With a box of its own, the engine does not work one out from every shot. A canvas item never asks for it again.
        let everywhere = Vector3::ONE * MAX_COORDINATE;
        multimesh.set_custom_aabb(Aabb::new(-everywhere, everywhere * 2.0));
        let mut instance =
            dimension.choose(flat_instance as fn(_, _) -> _, solid_instance)(look, &multimesh);
        // The shots are drawn between two ticks already.
        instance.set_physics_interpolation_mode(PhysicsInterpolationMode::OFF);
        let shape = mesh.get_aabb();
        Self {
            key: look.key(),
            dimension,
            instance: instance.instance_id(),
            multimesh,
            extent: shape.position.abs().coord_max(shape.end().abs()).length(),
            buffer: PackedFloat32Array::new(),
            count: 0,
            idle_frames: 0,
        }
    }

    /// It may run scripts.
    pub fn add_to(&self, space: InstanceId) {
        let [space, instance] = [space, self.instance].map(Gd::<Node>::try_from_instance_id);
        match (space, instance) {
            (Ok(mut space), Ok(instance)) => {
                space.add_child_ex(&instance).internal(InternalMode::FRONT).done()
            }
            (Err(_), Ok(instance)) => instance.free(),
            _ => {}
        }
    }

    /// One that has been idle for too long frees its node.
    pub fn is_usable(&mut self, max_idle_frames: u32) -> bool {
        let Ok(mut instance) = Gd::<Node>::try_from_instance_id(self.instance) else {
            return false;
        };
        if self.idle_frames > max_idle_frames {
            instance.queue_free();
        }
        self.idle_frames <= max_idle_frames
    }

    /// With room for this many.
    pub fn open(&mut self, count: usize) -> Canvas<'_> {
        let stride = self.dimension.choose(8, 12);
        let room = self.buffer.len() / stride;
        if room < count || room > 2 * count + 4 * SPARE {
            let room = count + count / 16 + SPARE;
            self.buffer = PackedFloat32Array::new();
            self.buffer.resize(room * stride);
            self.multimesh.set_visible_instance_count(0);
            self.multimesh.set_instance_count(room as i32);
        }
        self.count = count;
        self.idle_frames = if count == 0 { self.idle_frames + 1 } else { 0 };
        let bounds = Bounds { low: Vec3::INFINITY, high: Vec3::NEG_INFINITY, scale: 0.0 };
        Canvas { rest: self.buffer.as_mut_slice(), bounds }
    }

    pub fn show(&mut self, space: &Gd<Node>, bounds: Bounds) {
        if self.idle_frames > 1 {
            return;
        }
        if self.count > 0 {
            self.place(space, bounds);
            self.multimesh.set_buffer(&self.buffer);
        }
        self.multimesh.set_visible_instance_count(self.count as i32);
    }

    fn place(&mut self, space: &Gd<Node>, Bounds { low, high, scale }: Bounds) {
        if self.dimension == Dimension::Solid {
            let shots = Aabb::new(Vector3::from_rules(low), Vector3::from_rules(high - low));
            return self.multimesh.set_custom_aabb(shots.grow(self.extent * scale));
        }
        // Shots have global places. A top-level item would lose its space's depth and colour.
        let outer = space.clone().cast::<Node2D>().get_global_transform();
        if outer.determinant().is_normal() {
            Gd::<Node2D>::from_instance_id(self.instance).set_transform(outer.affine_inverse());
        }
    }
}

fn flat_instance(look: &Look, multimesh: &Gd<MultiMesh>) -> Gd<Node> {
    let mut instance = MultiMeshInstance2D::new_alloc();
    instance.set_multimesh(multimesh);
    instance.set_texture(look.texture.as_ref().map(|texture| texture.open()));
    instance.set_material(look.material.as_ref().map(|material| material.open()));
    instance.set_use_parent_material(look.material.is_none());
    instance.upcast()
}

fn solid_instance(look: &Look, multimesh: &Gd<MultiMesh>) -> Gd<Node> {
    let mut instance = MultiMeshInstance3D::new_alloc();
    instance.set_multimesh(multimesh);
    instance.set_material_override(meshes::solid_material(look).as_ref());
    instance.set_as_top_level(true);
    instance.upcast()
}

impl Canvas<'_> {
    pub fn bounds(&self) -> Bounds {
        self.bounds
    }

    #[inline]
    pub fn put_flat(&mut self, Pose { position, heading, .. }: Pose, scale: f32) {
        let Vec3 { x, y, .. } = heading * scale;
        self.put([x, -y, 0.0, position.x, y, x, 0.0, position.y]);
    }

    #[inline]
    pub fn put_solid(&mut self, Pose { position, heading, .. }: Pose, scale: f32) {
        let side = Dimension::Solid.side_of(heading);
        let [x, y, z] = [side, side.cross(heading), -heading].map(|axis| axis * scale);
        self.put([x.x, y.x, z.x, position.x, x.y, y.y, z.y, position.y, x.z, y.z, z.z, position.z]);
        let Bounds { low, high, scale: largest } = self.bounds;
        self.bounds = Bounds {
            low: low.min(position),
            high: high.max(position),
            scale: if scale > largest { scale } else { largest },
        };
    }

    #[inline]
    fn put<const N: usize>(&mut self, rows: [f32; N]) {
        if let Some((next, rest)) = std::mem::take(&mut self.rest).split_first_chunk_mut() {
            *next = rows;
            self.rest = rest;
        }
    }
}
