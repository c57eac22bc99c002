use crate::dice::Dice;
use crate::files::Format;
use crate::named::named_enum;
use serde::{Deserialize, Serialize};

named_enum! {
    Drop { Nothing = "nothing", Life = "life", Potion = "potion", Ration = "ration" }
}

#[derive(Clone, Debug)]
pub struct Loot {
    pub life_chance: f64,
    pub potion_chance: f64,
    pub ration_chance: f64,
    pub state: LootState,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct LootState {
    pub dice: Dice,
}

impl Format for LootState {}

impl Default for Loot {
    fn default() -> Self {
        Self {
            life_chance: 0.03,
            potion_chance: 0.1,
            ration_chance: 0.2,
            state: LootState::default(),
        }
    }
}

impl Loot {
    pub fn roll(&mut self) -> Drop {
        let chances = [self.life_chance, self.potion_chance, self.ration_chance];
        let nothing = (1.0 - chances.iter().sum::<f64>()).max(0.0);
        let index = self.state.dice.weighted(chances.into_iter().chain([nothing]));
        [Drop::Life, Drop::Potion, Drop::Ration, Drop::Nothing][index.unwrap_or(3)]
    }
}
