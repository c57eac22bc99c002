use crate::kit::prelude::*;
use arcade_rules::weapons::{Loot, LootState};

/// Decides what a slain monster drops.
///
/// Chances that add up to more than 1 keep their proportions.
///
/// ```gdscript
/// var loot := LootTable.new()
/// loot.ration_chance = 0.0
/// loot.life_chance = 0.0
/// loot.potion_chance = 1.0
/// add_child(loot)
/// print(loot.roll())  # potion
/// ```
#[kit_class(Node, saved)]
pub struct LootTable {
    /// Of a ration, from 0 to 1.
    #[property(at = loot.ration_chance, max = 1.0, unit = "chance")]
    ration_chance: f64,
    /// Of a potion, from 0 to 1.
    #[property(at = loot.potion_chance, max = 1.0, unit = "chance")]
    potion_chance: f64,
    /// Of an extra life, from 0 to 1.
    #[property(at = loot.life_chance, max = 1.0, unit = "chance")]
    life_chance: f64,
    /// The same seed gives the same drops.
    #[property(get = loot.state.dice.seed(), set = loot.state.dice.reseed)]
    random_seed: i64,
    loot: Loot,
}

impl Kit for LootTable {}

#[kit_api]
impl LootTable {
    /// `"nothing"`, `"ration"`, `"potion"` or `"life"`.
    #[func]
    fn roll(&mut self) -> GString {
        self.loot.roll().name().into()
    }
}

impl Saved for LootTable {
    type State = LootState;

    fn state(&self) -> LootState {
        self.loot.state.clone()
    }

    fn restore(&mut self, state: LootState) {
        self.loot.state = state;
    }
}
