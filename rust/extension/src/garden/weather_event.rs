use crate::kit::prelude::*;

/// One kind of weather, for the schedule of a `Weather` node.
///
/// ```gdscript
/// var fog := WeatherEvent.new()
/// fog.event_name = "fog"
/// fog.modifier = -1
/// var weather := Weather.new()
/// weather.events = [fog]
/// add_child(weather)
/// weather.set_weather("fog")
/// print(weather.modifier)  # -1
/// ```
#[kit_class(Resource)]
pub struct WeatherEvent {
    /// The name that scenes and `Weather.set_weather` know it by.
    #[property(at = event.name, hint = ENUM_SUGGESTION, hint_string = "clear,rain,blizzard,solar_surge")]
    event_name: String,
    /// What it adds to plant effects. It is doubled when severe.
    #[property(at = event.modifier, min = -50, max = 50, unit = "hp")]
    modifier: i64,
    /// How often the schedule picks it, against the other events. At 0 it is only set by hand.
    #[property(at = event.weight, max = 100.0, unit = "x", group = "Schedule")]
    weight: f64,
    /// The shortest that it lasts.
    #[property(at = event.min_minutes, min = 1, max = 100_000, unit = "min")]
    min_minutes: i64,
    /// The longest that it lasts.
    #[property(at = event.max_minutes, min = 1, max = 100_000, unit = "min")]
    max_minutes: i64,
    /// The chance, from 0 to 1, that it comes severe.
    #[property(at = event.severe_chance, max = 1.0, unit = "chance")]
    severe_chance: f64,
    pub event: arcade_rules::garden::WeatherEvent,
}

impl Kit for WeatherEvent {}
