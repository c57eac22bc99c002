use crate::time::Stepper;

pub const MINUTES_PER_HOUR: i64 = 60;
pub const MINUTES_PER_DAY: i64 = 24 * MINUTES_PER_HOUR;

#[derive(Clone, Debug)]
pub struct Clock {
    pub seconds_per_minute: f64,
    /// Since midnight of day 0.
    pub minutes: i64,
    stepper: Stepper,
}

impl Default for Clock {
    fn default() -> Self {
        Self { seconds_per_minute: 0.5, minutes: 6 * MINUTES_PER_HOUR, stepper: Stepper::default() }
    }
}

impl Clock {
    /// Every minute is played out, so one call covers at most 100 days.
    pub const MAX_SPAN: i64 = 100 * MINUTES_PER_DAY;
    pub const LAST_DAY: i64 = 1_000_000;

    /// Returns whether a minute passed: the clock stops at the end of its last day.
    pub fn tick(&mut self) -> bool {
        let runs = (self.minutes + 1) / MINUTES_PER_DAY <= Self::LAST_DAY;
        self.minutes += i64::from(runs);
        runs
    }

    /// The whole minutes that `seconds` completes.
    pub fn minutes_in(&mut self, seconds: f64) -> i64 {
        self.stepper.steps(seconds, self.seconds_per_minute)
    }

    pub fn day(&self) -> i64 {
        self.minutes / MINUTES_PER_DAY
    }

    pub fn hour(&self) -> i64 {
        self.minutes % MINUTES_PER_DAY / MINUTES_PER_HOUR
    }

    pub fn minute(&self) -> i64 {
        self.minutes % MINUTES_PER_HOUR
    }

    pub fn set_day(&mut self, day: i64) {
        self.minutes += (day - self.day()) * MINUTES_PER_DAY;
    }

    pub fn set_hour(&mut self, hour: i64) {
        self.minutes += (hour - self.hour()) * MINUTES_PER_HOUR;
    }

    pub fn set_minute(&mut self, minute: i64) {
        self.minutes += minute - self.minute();
    }

    pub fn text(&self) -> String {
        format!("{:02}:{:02}", self.hour(), self.minute())
    }
}
