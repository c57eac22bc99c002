//! The engine's vectors as the rules', and back.

use crate::combat::Place;
use crate::kit::prelude::*;
use arcade_rules::combat::space::{Dimension, MAX_COORDINATE, Vec3};
use godot::register::info::PropertyHint;

/// A Vector2 or a Vector3.
pub trait Vector: Copy + std::fmt::Display {
    const DIMENSION: Dimension;

    fn to_rules(self) -> Vec3;
    fn from_rules(point: Vec3) -> Self;
}

impl Vector for Vector2 {
    const DIMENSION: Dimension = Dimension::Flat;

    fn to_rules(self) -> Vec3 {
        Vec3::new(self.x, self.y, 0.0)
    }

    fn from_rules(point: Vec3) -> Self {
        Self::new(point.x, point.y)
    }
}

impl Vector for Vector3 {
    const DIMENSION: Dimension = Dimension::Solid;

    fn to_rules(self) -> Vec3 {
        Vec3::new(self.x, self.y, self.z)
    }

    fn from_rules(point: Vec3) -> Self {
        Self::new(point.x, point.y, point.z)
    }
}

pub fn is_in_range(point: Vec3) -> bool {
    point.abs().cmple(Vec3::splat(MAX_COORDINATE)).all()
}

/// An argument of a method of `T`.
pub fn point<T: GodotClass>(name: &str, given: impl Vector) -> Option<Vec3> {
    let wrong = || format!("must be a point within {MAX_COORDINATE} of the origin, not {given}");
    kit::argument::<T, _>(
        name,
        Some(given.to_rules()).filter(|point| is_in_range(*point)).ok_or_else(wrong),
    )
}

/// An argument of a method of `T`, with a length of 1.
pub fn direction<T: GodotClass>(name: &str, given: impl Vector) -> Option<Vec3> {
    let wrong = || format!("must point somewhere, not be {given}");
    kit::argument::<T, _>(name, given.to_rules().try_normalize().ok_or_else(wrong))
}

/// For `Kit::adjust_property`. The inspector then has the names of the right layers.
pub fn show_layers_of(property: &mut PropertyInfo, dimension: impl FnOnce() -> Dimension) {
    if property.hint_info.hint == PropertyHint::LAYERS_2D_PHYSICS
        && kit::in_editor()
        && dimension() == Dimension::Solid
    {
        property.hint_info.hint = PropertyHint::LAYERS_3D_PHYSICS;
    }
}

impl Place {
    pub fn at(point: Vec3, dimension: Dimension) -> Self {
        Self { point: Vector3::from_rules(point), is_3d: dimension == Dimension::Solid }
    }

    pub fn vector(self) -> Vec3 {
        self.point.to_rules()
    }

    pub fn dimension(self) -> Dimension {
        if self.is_3d { Dimension::Solid } else { Dimension::Flat }
    }
}
