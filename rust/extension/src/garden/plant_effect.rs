use crate::kit::prelude::*;
use arcade_rules::garden::Effect;

/// What a plant with the `"custom"` effect does to each kind of target.
///
/// A pulse changes health by the amount plus the weather factor times the weather's modifier.
/// Weather can bring a change to 0, but never turns harm into healing or the reverse.
///
/// ```gdscript
/// var thorns := PlantEffect.new()
/// thorns.animal_amount = -8
/// var bush := PlantAreaOfEffect.new()
/// bush.effect_type = "custom"
/// bush.custom_effect = thorns
/// add_child(bush)
/// print(bush.get_active_effect())  # custom
/// ```
#[kit_class(Resource)]
pub struct PlantEffect {
    /// It pulses when the clock's minutes divide by this.
    #[property(at = effect.period_minutes, min = 1, max = 100_000, unit = "min")]
    period_minutes: i64,
    /// What the player gains in a pulse; negative harms.
    #[property(at = effect.player.amount, min = -MAX_AMOUNT, max = MAX_AMOUNT, unit = "hp", group = "Player")]
    player_amount: i64,
    /// What each point of weather adds for the player.
    #[property(at = effect.player.weather_factor, min = -50.0, max = 50.0, unit = "hp")]
    player_weather_factor: f64,
    /// What an animal gains in a pulse; negative harms.
    #[property(at = effect.animal.amount, min = -MAX_AMOUNT, max = MAX_AMOUNT, unit = "hp", group = "Animals")]
    animal_amount: i64,
    /// What each point of weather adds for animals.
    #[property(at = effect.animal.weather_factor, min = -50.0, max = 50.0, unit = "hp")]
    animal_weather_factor: f64,
    /// What another plant gains in a pulse; negative harms.
    #[property(at = effect.plant.amount, min = -MAX_AMOUNT, max = MAX_AMOUNT, unit = "hp", group = "Plants")]
    plant_amount: i64,
    /// What each point of weather adds for plants.
    #[property(at = effect.plant.weather_factor, min = -50.0, max = 50.0, unit = "hp")]
    plant_weather_factor: f64,
    /// What stats of the kind `"other"` gain in a pulse; negative harms.
    #[property(at = effect.other.amount, min = -MAX_AMOUNT, max = MAX_AMOUNT, unit = "hp", group = "Others")]
    other_amount: i64,
    /// What each point of weather adds for others.
    #[property(at = effect.other.weather_factor, min = -50.0, max = 50.0, unit = "hp")]
    other_weather_factor: f64,
    pub(super) effect: Effect,
}

impl Kit for PlantEffect {
    fn settle(&mut self, _: Outbox<Self>) {
        super::wiring::note_change();
    }
}
