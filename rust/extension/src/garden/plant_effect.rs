use crate::kit::prelude::*;
use arcade_rules::garden::Effect;

/// A custom effect for a `PlantAreaOfEffect`: how much it heals or damages each kind of creature.
///
/// Assign it to `PlantAreaOfEffect.custom_effect`, and set `effect_type` to `"custom"`. Each pulse
/// changes a target's health by `amount + weather_factor * Weather.modifier`, with the values for
/// the target's `CombatStats.kind`. Weather can reduce the change to 0, but never turns damage into
/// healing, or healing into damage.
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
    /// The game time between pulses. A pulse happens when `GameClock.total_minutes` is a multiple
    /// of this value.
    #[property(at = effect.period_minutes, min = 1, max = 100_000, unit = "min")]
    period_minutes: i64,
    /// The health that the player gains in each pulse. A negative value is damage.
    #[property(at = effect.player.amount, min = -MAX_AMOUNT, max = MAX_AMOUNT, unit = "hp", group = "Player")]
    player_amount: i64,
    /// The amount added to `player_amount` for each point of `Weather.modifier`.
    #[property(at = effect.player.weather_factor, min = -50.0, max = 50.0, unit = "hp")]
    player_weather_factor: f64,
    /// The health that an animal gains in each pulse. A negative value is damage.
    #[property(at = effect.animal.amount, min = -MAX_AMOUNT, max = MAX_AMOUNT, unit = "hp", group = "Animals")]
    animal_amount: i64,
    /// The amount added to `animal_amount` for each point of `Weather.modifier`.
    #[property(at = effect.animal.weather_factor, min = -50.0, max = 50.0, unit = "hp")]
    animal_weather_factor: f64,
    /// The health that another plant gains in each pulse. A negative value is damage.
    #[property(at = effect.plant.amount, min = -MAX_AMOUNT, max = MAX_AMOUNT, unit = "hp", group = "Plants")]
    plant_amount: i64,
    /// The amount added to `plant_amount` for each point of `Weather.modifier`.
    #[property(at = effect.plant.weather_factor, min = -50.0, max = 50.0, unit = "hp")]
    plant_weather_factor: f64,
    /// The health that a creature of the kind `"other"` gains in each pulse. A negative value is
    /// damage.
    #[property(at = effect.other.amount, min = -MAX_AMOUNT, max = MAX_AMOUNT, unit = "hp", group = "Others")]
    other_amount: i64,
    /// The amount added to `other_amount` for each point of `Weather.modifier`.
    #[property(at = effect.other.weather_factor, min = -50.0, max = 50.0, unit = "hp")]
    other_weather_factor: f64,
    pub(super) effect: Effect,
}

impl Kit for PlantEffect {
    fn settle(&mut self, _: Outbox<Self>) {
        super::wiring::note_change();
    }
}
