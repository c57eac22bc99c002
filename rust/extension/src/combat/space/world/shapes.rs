//! The engine's shapes as the rules'. Each is read once, and again after it says that it has changed.

use super::super::vectors::Vector;
use crate::kit::{local, prelude::*};
use arcade_rules::combat::space::{Convex, Shape, Vec3};
use godot::classes::*;
use std::collections::BTreeMap;
use std::rc::Rc;

#[derive(Default)]
struct Shapes {
    /// By RID.
    known: BTreeMap<u64, Known>,
    /// Rises whenever one has changed.
    revision: u64,
    /// At this number, the freed ones are dropped.
    room: usize,
}

struct Known {
    resource: InstanceId,
    listener: Callable,
    shape: Option<Rc<Shape>>,
}

local!(SHAPES: Shapes);

pub(super) fn revision() -> u64 {
    SHAPES.with(|shapes| shapes.borrow().revision)
}

pub(super) fn get(rid: u64, resource: impl FnOnce() -> Option<Gd<Resource>>) -> Option<Rc<Shape>> {
    SHAPES.with(|shapes| {
        let shapes = &mut *shapes.borrow_mut();
        if let Some(shape) = shapes.known.get(&rid).and_then(|known| known.shape.clone()) {
            return Some(shape);
        }
        if shapes.known.len() >= shapes.room {
            shapes.known.retain(|_, known| known.resource.lookup_validity());
            shapes.room = 2 * shapes.known.len() + 16;
        }
        let resource = resource()?;
        let known = shapes.known.entry(rid).or_insert_with(|| listen(resource.clone(), rid));
        Some(known.shape.insert(Rc::new(Shape::new(parts_of(resource)))).clone())
    })
}

/// A shape may outlive the library, and with it the listener's code.
pub(super) fn shut_down() {
    for known in SHAPES.with(|shapes| shapes.take()).known.into_values() {
        if let Ok(mut resource) = Gd::<Resource>::try_from_instance_id(known.resource) {
            resource.disconnect("changed", &known.listener);
        }
    }
}

fn listen(mut resource: Gd<Resource>, rid: u64) -> Known {
    let forget = move |_: &[&Variant]| {
        SHAPES.with(|shapes| {
            let shapes = &mut *shapes.borrow_mut();
            shapes.known.entry(rid).and_modify(|known| known.shape = None);
            shapes.revision += 1;
        });
    };
    let listener = Callable::from_fn("Arcade Kit shapes", forget);
    resource.connect("changed", &listener);
    Known { resource: resource.instance_id(), listener, shape: None }
}

/// By name, since a template may have been built without some of these classes.
fn parts_of(shape: Gd<Resource>) -> Vec<Convex> {
    fn hull<V: Vector>(points: &[V]) -> Convex {
        Convex::Hull(points.iter().map(|point| point.to_rules()).collect())
    }
    let part = match shape.get_class().to_string().as_str() {
        "CircleShape2D" => Convex::Ball { radius: shape.cast::<CircleShape2D>().get_radius() },
        "SphereShape3D" => Convex::Ball { radius: shape.cast::<SphereShape3D>().get_radius() },
        "RectangleShape2D" => {
            Convex::Cuboid { size: shape.cast::<RectangleShape2D>().get_size().to_rules() }
        }
        "BoxShape3D" => Convex::Cuboid { size: shape.cast::<BoxShape3D>().get_size().to_rules() },
        "CapsuleShape2D" => {
            let shape = shape.cast::<CapsuleShape2D>();
            Convex::Capsule { radius: shape.get_radius(), height: shape.get_height() }
        }
        "CapsuleShape3D" => {
            let shape = shape.cast::<CapsuleShape3D>();
            Convex::Capsule { radius: shape.get_radius(), height: shape.get_height() }
        }
        "CylinderShape3D" => {
            let shape = shape.cast::<CylinderShape3D>();
            Convex::Cylinder { radius: shape.get_radius(), height: shape.get_height() }
        }
        "SegmentShape2D" => {
            let shape = shape.cast::<SegmentShape2D>();
            hull(&[shape.get_a(), shape.get_b()])
        }
        "SeparationRayShape2D" => hull(&[
            Vector2::ZERO,
            Vector2::DOWN * shape.cast::<SeparationRayShape2D>().get_length(),
        ]),
        "SeparationRayShape3D" => hull(&[
            Vector3::ZERO,
            Vector3::BACK * shape.cast::<SeparationRayShape3D>().get_length(),
        ]),
        "ConvexPolygonShape2D" => {
            hull(shape.cast::<ConvexPolygonShape2D>().get_points().as_slice())
        }
        "ConvexPolygonShape3D" => {
            hull(shape.cast::<ConvexPolygonShape3D>().get_points().as_slice())
        }
        "WorldBoundaryShape2D" => {
            let shape = shape.cast::<WorldBoundaryShape2D>();
            half_space(shape.get_normal().to_rules(), shape.get_distance())
        }
        "WorldBoundaryShape3D" => {
            let plane = shape.cast::<WorldBoundaryShape3D>().get_plane();
            half_space(plane.normal.to_rules(), plane.d)
        }
        "ConcavePolygonShape2D" => {
            let ends = shape.cast::<ConcavePolygonShape2D>().get_segments();
            return ends.as_slice().chunks_exact(2).map(hull).collect();
        }
        "ConcavePolygonShape3D" => {
            let corners = shape.cast::<ConcavePolygonShape3D>().get_faces();
            return corners.as_slice().chunks_exact(3).map(hull).collect();
        }
        "HeightMapShape3D" => return triangles_of(&shape.cast()),
        _ => return Vec::new(),
    };
    vec![part]
}

fn half_space(normal: Vec3, distance: f32) -> Convex {
    Convex::HalfSpace { normal: normal.normalize_or_zero(), distance }
}

fn triangles_of(map: &Gd<HeightMapShape3D>) -> Vec<Convex> {
    let (width, depth, heights) = (map.get_map_width(), map.get_map_depth(), map.get_map_data());
    let middle = Vec3::new((width - 1) as f32, 0.0, (depth - 1) as f32) / 2.0;
    let corner = |(x, z): (i32, i32)| {
        let height = heights.get((z * width + x) as usize).unwrap_or(f32::NAN);
        Vec3::new(x as f32, height, z as f32) - middle
    };
    let squares = (1..depth).flat_map(|z| (1..width).map(move |x| (x, z)));
    let halves =
        |(x, z)| [[(x - 1, z - 1), (x, z - 1), (x - 1, z)], [(x, z - 1), (x, z), (x - 1, z)]];
    let triangles = squares.flat_map(halves).map(|triangle| triangle.map(corner));
    let is_no_hole = |triangle: &[Vec3; 3]| triangle.iter().all(|point| point.is_finite());
    triangles.filter(is_no_hole).map(|triangle| Convex::Hull(triangle.into())).collect()
}
