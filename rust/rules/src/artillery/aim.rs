//! The power meter and the barrel. Both move by exact formula.

use crate::time::MAX_SECONDS;

#[derive(Clone, Debug)]
pub struct Meter {
    pub power: f64,
    /// Power moves at `rate * s * s` a second.
    pub rate: f64,
    pub start_speed: f64,
    /// What s gains a second.
    pub acceleration: f64,
    direction: i64,
    held_seconds: f64,
}

impl Default for Meter {
    fn default() -> Self {
        Self {
            power: 0.0,
            rate: 0.7,
            start_speed: 3.0,
            acceleration: 1.2,
            direction: 0,
            held_seconds: 0.0,
        }
    }
}

impl Meter {
    pub const MAX: f64 = 100.0;

    pub fn direction(&self) -> i64 {
        self.direction
    }

    pub fn set_direction(&mut self, direction: i64) {
        if direction != self.direction {
            (self.direction, self.held_seconds) = (direction, 0.0);
        }
    }

    pub fn is_moving(&self) -> bool {
        (self.direction > 0 && self.power < Self::MAX) || (self.direction < 0 && self.power > 0.0)
    }

    pub fn advance(&mut self, seconds: f64) {
        let seconds = seconds.min(MAX_SECONDS);
        let from = self.start_speed + self.acceleration * self.held_seconds;
        let to = from + self.acceleration * seconds;
        let mean_square = (from * from + from * to + to * to) / 3.0;
        let moved = self.direction as f64 * self.rate * mean_square * seconds;
        self.power = (self.power + moved).clamp(0.0, Self::MAX);
        self.held_seconds += seconds;
    }

    pub fn display(&self) -> i64 {
        floor(self.power)
    }
}

#[derive(Clone, Debug)]
pub struct Barrel {
    /// In degrees; negative is up.
    pub angle: f64,
    pub direction: i64,
    pub precise: bool,
    pub speed: f64,
    pub precise_speed: f64,
}

impl Default for Barrel {
    fn default() -> Self {
        Self { angle: 0.0, direction: 0, precise: false, speed: 150.0, precise_speed: 45.0 }
    }
}

impl Barrel {
    pub const MIN: f64 = -70.0;

    pub fn is_moving(&self) -> bool {
        (self.direction > 0 && self.angle < 0.0) || (self.direction < 0 && self.angle > Self::MIN)
    }

    pub fn advance(&mut self, seconds: f64) {
        let speed = if self.precise { self.precise_speed } else { self.speed };
        let turned = self.direction as f64 * speed * seconds.min(MAX_SECONDS);
        self.angle = (self.angle + turned).clamp(Self::MIN, 0.0);
    }

    pub fn display(&self) -> i64 {
        floor(self.angle).abs()
    }
}

/// Sums of small steps land a hair off a whole number, which must not change what shows.
fn floor(value: f64) -> i64 {
    (value + 1e-9).floor() as i64
}
