use crate::combat::space::{Dimension, MAX_COORDINATE, Vec3};
use serde::{Deserialize, Serialize};

/// A position, a velocity or a direction, rounded so that it takes few bytes.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Vector {
    Flat([i64; 2]),
    Solid([i64; 3]),
}

const DIRECTION_STEPS: f32 = 4096.0;

/// To a pixel, or to a metre.
fn steps_in(dimension: Dimension) -> f32 {
    dimension.choose(16.0, 1024.0)
}

impl Vector {
    pub fn of_point(point: Vec3, dimension: Dimension) -> Self {
        Self::rounded(point * steps_in(dimension), dimension)
    }

    pub fn of_direction(direction: Vec3, dimension: Dimension) -> Self {
        Self::rounded(direction * DIRECTION_STEPS, dimension)
    }

    pub fn dimension(self) -> Dimension {
        if matches!(self, Self::Flat(_)) { Dimension::Flat } else { Dimension::Solid }
    }

    pub fn point(self) -> Vec3 {
        let furthest = Vec3::splat(MAX_COORDINATE);
        (self.steps() / steps_in(self.dimension())).clamp(-furthest, furthest)
    }

    /// Its length is 1 or 0.
    pub fn direction(self) -> Vec3 {
        self.steps().normalize_or_zero()
    }

    fn rounded(steps: Vec3, dimension: Dimension) -> Self {
        let [x, y, z] = steps.to_array().map(|each| each.round() as i64);
        dimension.choose(Self::Flat([x, y]), Self::Solid([x, y, z]))
    }

    fn steps(self) -> Vec3 {
        let whole = match self {
            Self::Flat([x, y]) => [x, y, 0],
            Self::Solid(whole) => whole,
        };
        whole.map(|each| each as f32).into()
    }
}
