use crate::files::{Fault, Format, check_range};
use crate::kit::Dice;
use serde::{Deserialize, Serialize};
use smart_default::SmartDefault;

#[derive(Clone, Debug, PartialEq)]
pub struct WeatherEvent {
    pub name: String,
    pub modifier: i64,
    /// How often the schedule picks this event, against the others.
    pub weight: f64,
    pub min_minutes: i64,
    pub max_minutes: i64,
    pub severe_chance: f64,
}

impl Default for WeatherEvent {
    fn default() -> Self {
        Self::new("clear", 0)
    }
}

impl WeatherEvent {
    fn new(name: &str, modifier: i64) -> Self {
        let name = name.to_owned();
        Self { name, modifier, weight: 1.0, min_minutes: 120, max_minutes: 240, severe_chance: 0.0 }
    }

    pub fn built_in() -> [Self; 4] {
        [("clear", 0), ("rain", 0), ("blizzard", -1), ("solar_surge", 1)]
            .map(|(name, modifier)| Self::new(name, modifier))
    }
}

/// All state: the events are its tuning.
#[derive(Clone, Debug, SmartDefault, Serialize, Deserialize)]
pub struct Weather {
    #[default(WeatherEvent::default().name)]
    pub event_name: String,
    pub severe: bool,
    pub modifier: i64,
    /// Until the schedule picks the next event.
    #[default(120)]
    pub minutes_left: i64,
    pub dice: Dice,
}

impl Format for Weather {
    fn check(&self) -> Result<(), Fault> {
        check_range("modifier", self.modifier, -Self::MAX_MODIFIER, Self::MAX_MODIFIER)?;
        check_range("minutes_left", self.minutes_left, 0, Self::MAX_MINUTES)
    }
}

impl Weather {
    pub const MAX_MODIFIER: i64 = 100;
    pub const MAX_MINUTES: i64 = 100_000;

    pub fn begin(&mut self, event: &WeatherEvent, severe: bool) {
        self.event_name.clone_from(&event.name);
        self.severe = severe;
        self.modifier = event.modifier * if severe { 2 } else { 1 };
        self.minutes_left = self.dice.whole(event.min_minutes, event.max_minutes);
    }

    /// `schedule` is asked only when the event runs out. An empty one leaves the weather alone.
    pub fn pass_minute(&mut self, schedule: impl FnOnce() -> Vec<WeatherEvent>) {
        self.minutes_left = (self.minutes_left - 1).max(0);
        if self.minutes_left > 0 {
            return;
        }
        let events = schedule();
        if let Some(next) = self.dice.weighted(events.iter().map(|event| event.weight)) {
            let severe = self.dice.chance(events[next].severe_chance);
            self.begin(&events[next], severe);
        }
    }
}
