//! The node whose place an ability has: its nearest ancestor that has one.

use crate::combat::StatsHandle;
use crate::combat::space::vectors::{self, Vector};
use crate::combat::space::world::Enemies;
use crate::kit::prelude::*;
use arcade_rules::combat::space::{Dimension, Vec3};
use godot::classes::{CanvasItem, Viewport};

/// It holds while the ability stays in the tree. A crowd that looks for enemies asks in every frame.
#[derive(Clone)]
pub(super) struct Mount {
    node: Option<Placed>,
    /// It is the parent of its user's stats.
    is_body: bool,
    pub viewport: Option<Gd<Viewport>>,
}

#[derive(Clone)]
enum Placed {
    Flat(Gd<CanvasItem>),
    Solid(Gd<Node3D>),
}

/// An ability's place at one moment.
#[derive(Clone, Copy)]
pub(super) struct Stance {
    pub dimension: Dimension,
    /// False in a game with no positions, such as a battle of menus.
    pub has_place: bool,
    pub origin: Vec3,
    pub forward: Vec3,
    /// The height of the body that `origin` was raised from.
    pub feet: Option<f32>,
    /// The middle of its user, if `origin` is a muzzle's.
    pub user: Option<Vec3>,
}

impl Mount {
    pub fn of(ability: &Node, user: Option<&StatsHandle>) -> Self {
        let as_placed = |node: Gd<Node>| {
            let is_body = user.and_then(StatsHandle::body) == Some(node.instance_id());
            let placed = node
                .try_cast()
                .map(Placed::Flat)
                .or_else(|node| node.try_cast().map(Placed::Solid));
            Some((placed.ok()?, is_body))
        };
        let mut ancestors = std::iter::successors(ability.get_parent(), |node| node.get_parent());
        let (node, is_body) = ancestors.find_map(as_placed).unzip();
        Self { node, is_body: is_body == Some(true), viewport: ability.get_viewport() }
    }

    pub fn stance(&self, user: Option<&StatsHandle>) -> Stance {
        let (dimension, origin, forward) = self.pose();
        let has_place = self.node.is_some() && vectors::is_in_range(origin);
        let origin = if has_place { origin } else { Vec3::ZERO };
        let own = Stance { dimension, has_place, origin, forward, feet: None, user: None };
        let centre = || Enemies::centre_of(user?.id(), dimension);
        match (self.is_body, dimension) {
            (false, _) if has_place => Stance { user: centre(), ..own },
            // A body's origin is often at its feet, where a shot would scrape the floor.
            (true, Dimension::Solid) => {
                Stance { origin: centre().unwrap_or(origin), feet: Some(origin.y), ..own }
            }
            _ => own,
        }
    }

    fn pose(&self) -> (Dimension, Vec3, Vec3) {
        match &self.node {
            None => (Dimension::Flat, Vec3::ZERO, Vec3::X),
            Some(Placed::Flat(item)) => {
                let Transform2D { a, origin, .. } = item.get_global_transform();
                (Dimension::Flat, origin.to_rules(), a.to_rules().normalize_or(Vec3::X))
            }
            Some(Placed::Solid(node)) => {
                let is_in_tree = self.viewport.is_some();
                let Transform3D { basis, origin } =
                    if is_in_tree { node.get_global_transform() } else { node.get_transform() };
                (
                    Dimension::Solid,
                    origin.to_rules(),
                    (-basis.col_c().to_rules()).normalize_or(Vec3::NEG_Z),
                )
            }
        }
    }
}
