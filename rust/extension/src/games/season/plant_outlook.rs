use crate::garden::WeatherEvent;
use crate::kit::prelude::*;
use arcade_rules::games::season::Outlook;

/// One kind of day in a `PlantSeason`: its weather, and what that does to crops, prices and raids.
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
    /// Saves know it by this, so keep it once your game is released. With none, they know it by its place in the list.
    #[property]
    id: StringName,
    /// What the season's `Weather` is set to. Its weight and its chance of being severe count here too.
    #[property]
    pub(super) event: Option<Gd<WeatherEvent>>,
    /// The name that players read.
    #[property]
    display_name: GString,
    /// A line for players on what to do about it.
    #[property]
    description: GString,
    /// Its picture in the forecast.
    #[property]
    icon: Option<Gd<godot::classes::Texture2D>>,
    /// The `growth_rate` for unripe crops.
    #[property(at = outlook.growth, max = 10.0, unit = "x", group = "Effects")]
    growth_factor: f64,
    /// Multiplies the worth of what is picked that day.
    #[property(at = outlook.prices, max = 10.0, unit = "x")]
    price_factor: f64,
    /// Multiplies the size of each raid on foot. At 0 there is none.
    #[property(at = outlook.walkers, max = 10.0, unit = "x")]
    walker_factor: f64,
    /// The same for raiders that fly.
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
