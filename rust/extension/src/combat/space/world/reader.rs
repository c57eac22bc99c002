//! Reads an Area's shapes without the crate's check that each object lives, which would double the
//! cost. Nothing tells of a shape that is moved or replaced, so they are read in every tick.

use crate::kit::engine_method;
use arcade_rules::combat::space::{Dimension, Frame, Mat3, Vec3};
use godot::classes::Engine;
use godot::prelude::*;
use godot::sys;
use std::ptr;

use super::super::vectors::Vector;

/// From Godot's `extension_api.json`.
const SHAPE_COUNT_HASH: i64 = 2_198_884_583;
const SHAPE_HASH: i64 = 1_066_463_050;
const SHAPE_TRANSFORM_HASHES: [i64; 2] = [1_324_854_622, 1_050_775_521];
const GLOBAL_TRANSFORM_HASHES: [i64; 2] = [3_814_499_831, 3_229_777_777];

type Method = sys::GDExtensionMethodBindPtr;

pub(super) struct ShapeReader {
    dimension: Dimension,
    server: Gd<Object>,
    shape_count: Method,
    shape: Method,
    shape_transform: Method,
    global_transform: Method,
}

impl ShapeReader {
    pub fn new(dimension: Dimension) -> Self {
        let server = dimension.choose("PhysicsServer2D", "PhysicsServer3D");
        let node = dimension.choose("CanvasItem", "Node3D");
        let method = |class, name, hash| {
            engine_method(class, name, hash)
                .unwrap_or_else(|| panic!("this Godot has no {class}.{name} like that of 4.6"))
        };
        let which = dimension as usize;
        Self {
            dimension,
            server: Engine::singleton().get_singleton(server).expect("an Area needs its server"),
            shape_count: method(server, "area_get_shape_count", SHAPE_COUNT_HASH),
            shape: method(server, "area_get_shape", SHAPE_HASH),
            shape_transform: method(
                server,
                "area_get_shape_transform",
                SHAPE_TRANSFORM_HASHES[which],
            ),
            global_transform: method(node, "get_global_transform", GLOBAL_TRANSFORM_HASHES[which]),
        }
    }

    /// Gives the index, the RID and the place of each shape. The node must be a living Area of its
    /// dimension, which the roster sees to.
    #[inline]
    pub fn read(&self, node: &Gd<Node>, area: Rid, each: impl FnMut(i32, u64, Frame)) {
        match self.dimension {
            Dimension::Flat => self.read_as::<Transform2D>(node, area, each),
            Dimension::Solid => self.read_as::<Transform3D>(node, area, each),
        }
    }

    pub fn count(&self, area: Rid) -> i32 {
        // SAFETY: the server lives, and the method takes a RID and gives an int.
        unsafe { call::<i64, 1>(self.shape_count, self.server.obj_sys(), [area.to_u64()]) as i32 }
    }

    #[inline]
    fn read_as<T: Transform>(
        &self,
        node: &Gd<Node>,
        area: Rid,
        mut each: impl FnMut(i32, u64, Frame),
    ) {
        let (server, count, area) = (self.server.obj_sys(), self.count(area), area.to_u64());
        // SAFETY: both objects live. Each method takes these arguments and gives this type.
        unsafe {
            let outer: T = call(self.global_transform, node.obj_sys(), []);
            for index in 0..count as u64 {
                let shape: u64 = call(self.shape, server, [area, index]);
                let inner: T = call(self.shape_transform, server, [area, index]);
                each(index as i32, shape, (outer * inner).to_frame());
            }
        }
    }
}

/// An int and a RID are both 64 bits to the engine.
#[inline]
unsafe fn call<R: Default, const N: usize>(
    method: Method,
    object: sys::GDExtensionObjectPtr,
    arguments: [u64; N],
) -> R {
    let pointers = arguments.each_ref().map(|argument| ptr::from_ref(argument).cast());
    let mut result = R::default();
    // SAFETY: the caller has matched the method, the object and the types.
    unsafe {
        sys::interface_fn!(object_method_bind_ptrcall)(
            method,
            object,
            pointers.as_ptr(),
            (&raw mut result).cast(),
        );
    }
    result
}

trait Transform: Copy + Default + std::ops::Mul<Output = Self> {
    fn to_frame(self) -> Frame;
}

impl Transform for Transform2D {
    /// `z` is scaled like `x`, so that a circle stays a ball.
    #[inline]
    fn to_frame(self) -> Frame {
        let basis =
            Mat3::from_cols(self.a.to_rules(), self.b.to_rules(), Vec3::Z * self.a.length());
        Frame { basis, origin: self.origin.to_rules() }
    }
}

impl Transform for Transform3D {
    #[inline]
    fn to_frame(self) -> Frame {
        let [x, y, z] = self.basis.to_cols().map(Vector::to_rules);
        Frame { basis: Mat3::from_cols(x, y, z), origin: self.origin.to_rules() }
    }
}
