use super::wiring::{self, Landmark};
use super::{GameClock, NO_CLOCK, WeatherEvent, lacks_clock};
use crate::kit::prelude::*;
use arcade_rules::garden;
use godot::register::info::{PropertyInfo, PropertyUsageFlags};

/// Keeps the current weather, whose `modifier` makes plant effects stronger or weaker.
///
/// If you add `events`, the weather changes randomly as the `GameClock` runs. Otherwise it changes
/// only when you call `set_weather`.
///
/// These events are built in: `"clear"` and `"rain"` (modifier 0), `"blizzard"` (-1) and
/// `"solar_surge"` (+1). See `PlantAreaOfEffect` for what the modifier does.
///
/// ```gdscript
/// var weather := Weather.new()
/// add_child(weather)
/// weather.set_weather("blizzard", true)
/// print(weather.modifier)  # -2
/// ```
#[kit_class(Node, saved(sky: garden::Weather))]
pub struct Weather {
    /// The number that currently changes the effects of each `PlantAreaOfEffect`. If you set it
    /// yourself, the next event replaces your value.
    #[property(at = sky.modifier, min = -garden::Weather::MAX_MODIFIER, max = garden::Weather::MAX_MODIFIER, unit = "hp")]
    modifier: i64,
    /// The events that the next weather is randomly chosen from.
    #[property(group = "Schedule")]
    pub(super) events: Slots<WeatherEvent>,
    /// The game time until the next event is chosen from `events`.
    #[property(at = sky.minutes_left, gauge, max = garden::Weather::MAX_MINUTES, unit = "min")]
    minutes_left: i64,
    /// The seed for the weather. The same seed gives the same sequence of events. If 0, a random
    /// seed is chosen when it is first needed.
    #[property(seed = sky.dice)]
    random_seed: i64,
    /// The clock that times the events. If empty, the `GameClock` in the same scene is used.
    #[property]
    clock: Link<GameClock>,
    /// The name of the current event. To change it, call `set_weather`.
    #[property(get = sky.event_name)]
    event_name: String,
    /// `true` if the current event is severe, which doubles its modifier.
    #[property(get = sky.severe)]
    severe: bool,
    /// Used internally to save `event_name` in a scene. To change the weather, call `set_weather`.
    #[property(at = sky.event_name)]
    stored_event_name: String,
    /// Used internally to save `severe` in a scene.
    #[property(at = sky.severe)]
    stored_severe: bool,
    pub sky: garden::Weather,
    landmark: Landmark,
    told_event: Watch<Outlook>,
    told_modifier: Watch<i64>,
}

#[derive(PartialEq)]
struct Outlook {
    event_name: String,
    severe: bool,
}

#[kit_api]
impl Weather {
    /// Emitted when `event_name` or `severe` changes.
    #[signal]
    fn weather_changed(event_name: GString, severe: bool);
    /// Emitted when `modifier` changes.
    #[signal]
    fn modifier_changed(modifier: i64);

    /// Starts the event with this name immediately. It must be in `events`, or be a built-in event.
    /// If `severe` is `true`, its modifier is doubled.
    #[func(gd_self)]
    fn set_weather(this: Gd<Self>, event_name: String, #[opt(default = false)] severe: bool) {
        let mut known = schedule(&this.bind().events);
        known.extend(garden::WeatherEvent::built_in());
        if let Some(event) = known.iter().find(|event| event.name == event_name) {
            return change(this, |this, _| this.begin(event, severe));
        }
        let names: std::collections::BTreeSet<&str> =
            known.iter().map(|event| event.name.as_str()).collect();
        kit::refuse::<Self>(
            "event_name",
            format!("must be one of {names:?}, not \"{event_name}\""),
        );
    }
}

pub(super) fn schedule(events: &Slots<WeatherEvent>) -> Vec<garden::WeatherEvent> {
    kit::filled(events).map(|event| event.bind().event.clone()).collect()
}

impl Weather {
    pub fn begin(&mut self, event: &garden::WeatherEvent, severe: bool) {
        self.need_seed();
        self.sky.begin(event, severe);
    }

    pub(super) fn timing(&mut self) -> garden::Timing {
        wiring::timing(&self.core, &mut self.clock)
    }
}

impl Kit for Weather {
    const ON_ROSTER: bool = true;

    fn notice(&mut self, notice: Notice, _: Outbox<Self>) {
        self.landmark.notice(notice);
    }

    fn report(&mut self, out: Outbox<Self>) {
        if self.told_modifier.changed(self.sky.modifier) {
            out.modifier_changed(self.sky.modifier);
        }
        let outlook = Outlook { event_name: self.sky.event_name.clone(), severe: self.sky.severe };
        if self.told_event.changed(outlook) {
            out.weather_changed(self.sky.event_name.as_str(), self.sky.severe);
        }
    }

    fn adjust_property(&self, property: &mut PropertyInfo) {
        if property.property_name.begins_with("stored_") {
            property.usage = PropertyUsageFlags::STORAGE | PropertyUsageFlags::INTERNAL;
        }
    }

    fn warnings(&self) -> PackedStringArray {
        kit::warnings([(
            !self.events.is_empty() && lacks_clock(&self.base(), &self.clock),
            NO_CLOCK,
        )])
    }
}
