//! How far a client's timers have run past the server's last word on the time.

use super::view::SLACK;
use crate::kit::Stepper;
use smart_default::SmartDefault;

/// While any timer runs, the server tells the time this often, in seconds.
pub const HEARTBEAT: f64 = 0.5;
/// In ticks. If the server stalls, timers wait for it here.
const LONGEST: u32 = 45;

#[derive(SmartDefault)]
pub struct Lead {
    ticks: u32,
    #[default(1.0)]
    speed: f64,
    part_tick: Stepper,
}

impl Lead {
    pub fn ticks(&self) -> u32 {
        self.ticks
    }

    /// `seconds` are real ones. Returns whether it has grown.
    pub fn pass(&mut self, seconds: f64) -> bool {
        let ticks = self.part_tick.ticks(seconds * self.speed).min(LONGEST.into()) as u32;
        let grown = (self.ticks + ticks).min(LONGEST);
        std::mem::replace(&mut self.ticks, grown) != grown
    }

    /// A little is kept, or every uneven packet would turn the timers back.
    pub fn hear(&mut self, ticks: u32, speed: f64) {
        let left = self.ticks.saturating_sub(ticks);
        self.ticks = if left < SLACK { left } else { 0 };
        self.speed = super::within_limits(speed);
    }
}
