//! Reads a position without the crate's check that the node lives. That check takes the engine's
//! lock and misses the cache, twice for each pair of a plant and a creature in every scan.

use crate::kit::engine_method;
use arcade_rules::garden::Point;
use godot::prelude::*;
use godot::sys;
use std::ptr;

/// Of `Node2D.get_global_position`, from Godot's `extension_api.json`.
const GET_GLOBAL_POSITION_HASH: i64 = 3_341_600_327;

pub(super) struct PositionReader(sys::GDExtensionMethodBindPtr);

impl Default for PositionReader {
    fn default() -> Self {
        let method = engine_method("Node2D", "get_global_position", GET_GLOBAL_POSITION_HASH);
        Self(method.expect("this Godot has no Node2D.get_global_position like that of 4.6"))
    }
}

impl PositionReader {
    /// # Safety
    /// The node must be alive.
    pub unsafe fn read<T: Inherits<Node2D>>(&self, node: &Gd<T>) -> Point {
        let mut position = Vector2::ZERO;
        // SAFETY: the node is a living Node2D, and the method takes nothing and gives a Vector2.
        unsafe {
            let call = sys::interface_fn!(object_method_bind_ptrcall);
            call(self.0, node.obj_sys(), ptr::null(), (&raw mut position).cast());
        }
        position.to_array()
    }
}
