//! The barrel, which turns by exact formula.

use super::floor;
use crate::files::{Fault, Format, check_range};
use crate::kit::MAX_SECONDS;
use serde::{Deserialize, Serialize};
use smart_default::SmartDefault;

/// Angles are in degrees, and negative is up.
#[derive(Clone, Debug, SmartDefault)]
pub struct Barrel {
    #[default(150.0)]
    pub speed: f64,
    #[default(45.0)]
    pub precise_speed: f64,
    #[default(Self::STEEPEST)]
    pub min_angle: f64,
    pub max_angle: f64,
    pub state: BarrelState,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct BarrelState {
    /// As assigned, so that the limits may come after it.
    angle: f64,
    pub direction: i64,
    pub precise: bool,
}

impl Format for BarrelState {
    fn check(&self) -> Result<(), Fault> {
        check_range("angle", self.angle, -Barrel::FULL_TURN, Barrel::FULL_TURN)?;
        check_range("direction", self.direction, -1, 1)
    }
}

impl Barrel {
    /// Of a tank in a duel.
    pub const STEEPEST: f64 = -70.0;
    pub const FULL_TURN: f64 = 360.0;

    pub fn angle(&self) -> f64 {
        self.within_limits(self.state.angle)
    }

    pub fn set_angle(&mut self, angle: f64) {
        self.state.angle = angle;
    }

    /// Forgets an assigned angle beyond the limits.
    pub fn fit_angle(&mut self) {
        self.state.angle = self.angle();
    }

    pub fn is_moving(&self) -> bool {
        self.within_limits(self.angle() + self.state.direction as f64) != self.angle()
    }

    pub fn advance(&mut self, seconds: f64) {
        let speed = if self.state.precise { self.precise_speed } else { self.speed };
        let turned = self.state.direction as f64 * speed * seconds.min(MAX_SECONDS);
        self.state.angle = self.within_limits(self.angle() + turned);
    }

    pub fn display(&self) -> i64 {
        floor(self.angle()).abs()
    }

    /// The limits may stand in either order.
    fn within_limits(&self, angle: f64) -> f64 {
        angle.clamp(self.min_angle.min(self.max_angle), self.min_angle.max(self.max_angle))
    }
}
