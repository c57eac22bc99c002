use crate::files::Format;
use crate::kit::{Dice, MAX_AMOUNT, named_enum};
use serde::{Deserialize, Serialize};
use smart_default::SmartDefault;

named_enum! {
    Drop { Nothing = "nothing", Life = "life", Potion = "potion", Ration = "ration" }
}

#[derive(Clone, Debug, SmartDefault)]
pub struct Loot {
    #[default(0.03)]
    pub life_chance: f64,
    #[default(0.1)]
    pub potion_chance: f64,
    #[default(0.2)]
    pub ration_chance: f64,
    pub state: LootState,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct LootState {
    pub dice: Dice,
}

impl Format for LootState {}

impl Loot {
    /// One of a designer's own entries, or none if nothing weighs anything. They count in the order
    /// of their names, which saving a scene cannot change.
    pub fn roll_among(&mut self, mut entries: Vec<(String, f64)>) -> Option<String> {
        entries.retain(|(_, weight)| *weight > 0.0);
        entries.sort_by(|(a, _), (b, _)| a.cmp(b));
        let weights = entries.iter().map(|(_, weight)| weight.min(MAX_AMOUNT as f64));
        let index = self.state.dice.weighted(weights)?;
        Some(entries.swap_remove(index).0)
    }

    pub fn roll(&mut self) -> Drop {
        let chances = [self.life_chance, self.potion_chance, self.ration_chance];
        let nothing = (1.0 - chances.iter().sum::<f64>()).max(0.0);
        let index = self.state.dice.weighted(chances.into_iter().chain([nothing]));
        [Drop::Life, Drop::Potion, Drop::Ration, Drop::Nothing][index.unwrap_or(3)]
    }
}
