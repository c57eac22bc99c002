//! Where a node is, in 2D or 3D.

use crate::kit::prelude::*;
use godot::classes::Control;

/// A position or a direction. In 2D, `z` is 0.
#[derive(Clone, Copy, Default)]
pub struct Place {
    pub point: Vector3,
    pub is_3d: bool,
}

impl Place {
    /// Of the node or, for a plain Node such as stats, of its parent.
    pub fn of(node: InstanceId) -> Option<Self> {
        let node = Gd::<Node>::try_from_instance_id(node).ok().filter(kit::is_in_reach)?;
        Self::own(node.clone()).or_else(|| Self::own(node.get_parent()?))
    }

    pub fn direction_from(self, origin: Option<Self>) -> Self {
        let way = origin.map_or(Vector3::ZERO, |origin| self.point - origin.point);
        Self { point: way.normalized_or_zero(), ..self }
    }

    /// A Vector2 or a Vector3.
    pub fn to_variant(self) -> Variant {
        let Vector3 { x, y, .. } = self.point;
        if self.is_3d { self.point.to_variant() } else { Vector2::new(x, y).to_variant() }
    }

    /// None for a node that has no place itself.
    pub fn own(node: Gd<Node>) -> Option<Self> {
        let node = match node.try_cast::<Node2D>() {
            Ok(node) => return Some(Self::flat(node.get_global_position())),
            Err(node) => node,
        };
        let node = match node.try_cast::<Control>() {
            Ok(node) => return Some(Self::flat(node.get_global_position())),
            Err(node) => node.try_cast::<Node3D>().ok()?,
        };
        let point =
            if node.is_inside_tree() { node.get_global_position() } else { node.get_position() };
        Some(Self { point, is_3d: true })
    }

    fn flat(Vector2 { x, y }: Vector2) -> Self {
        Self { point: Vector3::new(x, y, 0.0), is_3d: false }
    }
}
