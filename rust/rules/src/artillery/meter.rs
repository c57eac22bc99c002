//! The power meter, which moves by exact formula.

use super::{HAIR, floor};
use crate::files::{Fault, Format, check_range};
use crate::kit::{MAX_SECONDS, named_enum};
use serde::{Deserialize, Serialize};
use smart_default::SmartDefault;

named_enum! { EndMode { Stop = "stop", Bounce = "bounce", Wrap = "wrap" } }

#[derive(Clone, Debug, SmartDefault)]
pub struct Meter {
    /// Power moves at `rate * s * s` a second.
    #[default(0.7)]
    pub rate: f64,
    #[default(3.0)]
    pub start_speed: f64,
    /// What s gains a second.
    #[default(1.2)]
    pub acceleration: f64,
    #[default(EndMode::Stop)]
    pub end_mode: EndMode,
    pub state: MeterState,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct MeterState {
    pub power: f64,
    direction: i64,
    held_seconds: f64,
    /// It has bounced, and moves against its direction.
    is_returning: bool,
}

impl Format for MeterState {
    fn check(&self) -> Result<(), Fault> {
        check_range("power", self.power, 0.0, Meter::MAX)?;
        check_range("direction", self.direction, -1, 1)?;
        check_range("held_seconds", self.held_seconds, 0.0, MAX_SECONDS)
    }
}

impl Meter {
    pub const MAX: f64 = 100.0;

    pub fn direction(&self) -> i64 {
        self.state.direction
    }

    pub fn set_direction(&mut self, direction: i64) {
        if direction != self.state.direction {
            self.state = MeterState { direction, power: self.state.power, ..MeterState::default() };
        }
    }

    /// Assigning starts a bouncing meter off in its direction again, as a new swing needs.
    pub fn set_power(&mut self, power: f64) {
        if power != self.state.power {
            self.state.power = power;
            self.state.is_returning = false;
        }
    }

    pub fn is_moving(&self) -> bool {
        let has_stopped = self.end_mode == EndMode::Stop && self.progress() >= Self::MAX;
        self.state.direction != 0 && !has_stopped
    }

    pub fn advance(&mut self, seconds: f64) {
        let seconds = seconds.min(MAX_SECONDS);
        let from = self.speed();
        let to = from + self.acceleration * seconds;
        let mean_square = (from * from + from * to + to * to) / 3.0;
        let distance = self.rate * mean_square * seconds;
        self.state.held_seconds = (self.state.held_seconds + seconds).min(MAX_SECONDS);
        if self.state.direction != 0 && distance > 0.0 {
            self.travel(distance);
        }
    }

    /// Until it next reads full, with Up held from now on. Infinite for a meter with no speed.
    pub fn seconds_to_full(&self) -> f64 {
        let mut held = self.clone();
        held.set_direction(1);
        let power = held.state.power;
        if power == Self::MAX {
            return 0.0;
        }
        let distance = if held.is_returning() { Self::MAX + power } else { Self::MAX - power };
        let from = held.speed();
        let to = (from.powi(3) + 3.0 * self.acceleration * distance / self.rate).cbrt();
        3.0 * distance / self.rate / (from * from + from * to + to * to)
    }

    pub fn display(&self) -> i64 {
        floor(self.state.power)
    }

    fn speed(&self) -> f64 {
        self.start_speed + self.acceleration * self.state.held_seconds
    }

    fn is_returning(&self) -> bool {
        self.state.is_returning && self.end_mode == EndMode::Bounce
    }

    /// Between a power and how far that lies along its direction, either way.
    fn along(&self, value: f64) -> f64 {
        if self.state.direction < 0 { Self::MAX - value } else { value }
    }

    fn progress(&self) -> f64 {
        self.along(self.state.power)
    }

    fn travel(&mut self, distance: f64) {
        const THERE_AND_BACK: f64 = 2.0 * Meter::MAX;
        let was_returning = self.is_returning();
        self.state.is_returning = false;
        self.state.power = match self.end_mode {
            EndMode::Stop => {
                (self.state.power + self.state.direction as f64 * distance).clamp(0.0, Self::MAX)
            }
            EndMode::Wrap => self.along(within_lap(self.progress() + distance, Self::MAX)),
            EndMode::Bounce => {
                let start =
                    if was_returning { THERE_AND_BACK - self.progress() } else { self.progress() };
                let place = within_lap(start + distance, THERE_AND_BACK);
                self.state.is_returning = place > Self::MAX;
                self.along(place.min(THERE_AND_BACK - place))
            }
        };
    }
}

/// The end of a lap belongs to it, from whichever side the rounding comes.
fn within_lap(distance: f64, lap: f64) -> f64 {
    let place = distance % lap;
    let is_at_end = (place < HAIR && distance >= lap) || place > lap - HAIR;
    if is_at_end { lap } else { place }
}
