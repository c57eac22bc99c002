use crate::files::{Fault, Format, check_range};
use crate::kit::Stepper;
use serde::{Deserialize, Serialize};
use smart_default::SmartDefault;

pub const MINUTES_PER_HOUR: i64 = 60;
pub const MINUTES_PER_DAY: i64 = 24 * MINUTES_PER_HOUR;

#[derive(Clone, Debug, SmartDefault)]
pub struct Clock {
    #[default(0.5)]
    pub seconds_per_minute: f64,
    pub state: ClockState,
}

#[derive(Clone, Debug, SmartDefault, Serialize, Deserialize)]
pub struct ClockState {
    /// Since midnight of day 0.
    #[default(6 * MINUTES_PER_HOUR)]
    pub minutes: i64,
    part_minute: Stepper,
    /// A minute that has struck, but that the garden has yet to live through. A game that saves
    /// itself as the day turns saves at this moment.
    pub unlived_minute: Option<i64>,
}

impl Format for ClockState {
    fn check(&self) -> Result<(), Fault> {
        check_range("minutes", self.minutes, 0, Clock::LAST_MINUTE)?;
        check_range("unlived_minute", self.unlived_minute.unwrap_or(0), 0, Clock::LAST_MINUTE)
    }
}

impl Clock {
    /// Every minute is played out, so one call covers at most 100 days.
    pub const MAX_SPAN: i64 = 100 * MINUTES_PER_DAY;
    pub const LAST_DAY: i64 = 1_000_000;
    pub(super) const LAST_MINUTE: i64 = (Self::LAST_DAY + 1) * MINUTES_PER_DAY - 1;

    /// Returns whether a minute passed: the clock stops at the end of its last day.
    pub fn tick(&mut self) -> bool {
        if self.state.minutes == Self::LAST_MINUTE {
            return false;
        }
        self.state.minutes += 1;
        self.state.unlived_minute = Some(self.state.minutes);
        true
    }

    /// The last minute that the garden has lived through.
    pub fn lived_minutes(&self) -> i64 {
        (self.state.minutes - i64::from(self.state.unlived_minute.is_some())).max(0)
    }

    /// Until it next comes to that time: from 1 minute to a whole day.
    pub fn minutes_until(&self, hour: i64, minute: i64) -> i64 {
        let ahead = hour * MINUTES_PER_HOUR + minute - self.state.minutes;
        (ahead - 1).rem_euclid(MINUTES_PER_DAY) + 1
    }

    /// The whole minutes that `seconds` completes.
    pub fn minutes_in(&mut self, seconds: f64) -> i64 {
        self.state.part_minute.steps(seconds, self.seconds_per_minute)
    }

    pub fn day(&self) -> i64 {
        self.state.minutes / MINUTES_PER_DAY
    }

    pub fn hour(&self) -> i64 {
        self.state.minutes % MINUTES_PER_DAY / MINUTES_PER_HOUR
    }

    pub fn minute(&self) -> i64 {
        self.state.minutes % MINUTES_PER_HOUR
    }

    pub fn set_day(&mut self, day: i64) {
        self.state.minutes += (day - self.day()) * MINUTES_PER_DAY;
    }

    pub fn set_hour(&mut self, hour: i64) {
        self.state.minutes += (hour - self.hour()) * MINUTES_PER_HOUR;
    }

    pub fn set_minute(&mut self, minute: i64) {
        self.state.minutes += minute - self.minute();
    }

    pub fn text(&self) -> String {
        format!("{:02}:{:02}", self.hour(), self.minute())
    }
}
