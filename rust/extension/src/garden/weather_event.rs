use crate::kit::prelude::*;

/// One kind of weather that a `Weather` node can choose.
///
/// Add it to `Weather.events`.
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
    /// The name of the event, as used by `Weather.set_weather` and `Weather.weather_changed`.
    #[property(at = event.name, hint = ENUM_SUGGESTION, hint_string = "clear,rain,blizzard,solar_surge")]
    event_name: String,
    /// The value of `Weather.modifier` during this event. It is doubled if the event is severe.
    #[property(at = event.modifier, min = -50, max = 50, unit = "hp")]
    modifier: i64,
    /// How often this event is chosen, compared with the other events. If 0, it starts only through
    /// `Weather.set_weather`.
    #[property(at = event.weight, max = 100.0, unit = "x", group = "Schedule")]
    weight: f64,
    /// The shortest game time that the event lasts.
    #[property(at = event.min_minutes, min = 1, max = 100_000, unit = "min")]
    min_minutes: i64,
    /// The longest game time that the event lasts.
    #[property(at = event.max_minutes, min = 1, max = 100_000, unit = "min")]
    max_minutes: i64,
    /// The chance that the event is severe when it is chosen, from 0 to 1.
    #[property(at = event.severe_chance, max = 1.0, unit = "chance")]
    severe_chance: f64,
    pub event: arcade_rules::garden::WeatherEvent,
}

impl Kit for WeatherEvent {}
