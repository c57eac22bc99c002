use crate::garden::WeatherEvent;
use crate::kit::prelude::*;
use arcade_rules::games::season::Outlook;

/// One kind of day in a `PlantSeason`: its weather, and how that changes crops, prices and raids.
///
/// Add it to `PlantSeason.outlooks`.
///
/// ```gdscript
/// var drizzle := PlantOutlook.new()
/// drizzle.growth_factor = 1.5
/// var season := PlantSeason.new()
/// season.outlooks = [drizzle]
/// add_child(season)
/// season.start()
/// print(season.get_forecast(0).outlook.growth_factor)  # 1.5
/// ```
#[kit_class(Resource)]
pub struct PlantOutlook {
    /// The name that identifies this resource in saved games. Make it unique, and do not change it
    /// after you release your game. If empty, its position in the list is used.
    #[property]
    id: StringName,
    /// The event that the season's `Weather` is set to on this day. Its `weight` and
    /// `severe_chance` also decide how often this outlook is chosen, and how often it is severe.
    #[property]
    pub(super) event: Option<Gd<WeatherEvent>>,
    /// The name shown to players.
    #[property]
    display_name: GString,
    /// One line of advice shown to players.
    #[property]
    description: GString,
    /// The icon shown in the forecast.
    #[property]
    icon: Option<Gd<godot::classes::Texture2D>>,
    /// The `PlantGrowth.growth_rate` for unripe crops on this day. Your scene must apply it to the
    /// plants.
    #[property(at = outlook.growth, max = 10.0, unit = "x", group = "Effects")]
    growth_factor: f64,
    /// Multiplies the value of the crops harvested on this day.
    #[property(at = outlook.prices, max = 10.0, unit = "x")]
    price_factor: f64,
    /// Multiplies the size of each raid by animals that do not fly. If 0, there are no such raids.
    #[property(at = outlook.walkers, max = 10.0, unit = "x")]
    walker_factor: f64,
    /// Multiplies the size of each raid by flying animals. If 0, there are no such raids.
    #[property(at = outlook.fliers, max = 10.0, unit = "x")]
    flier_factor: f64,
    outlook: Outlook,
}

impl PlantOutlook {
    pub(super) fn rules(&self) -> Outlook {
        let Some(event) = &self.event else { return self.outlook };
        let event = &event.bind().event;
        Outlook { weight: event.weight, severe_chance: event.severe_chance, ..self.outlook }
    }
}

crate::files::ids::known_by_id!(PlantOutlook, display_name);
