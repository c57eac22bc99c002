use crate::kit::{Table, prelude::*};
use arcade_rules::weapons::{Drop, Loot, LootState};

/// Decides what a slain monster drops.
///
/// Give it `entries` of your own, or leave those empty and use the three chances. Chances that add
/// up to more than 1 keep their proportions.
///
/// ```gdscript
/// var loot := LootTable.new()
/// loot.entries = {&"coin": 3.0, &"gem": 1.0, &"nothing": 6.0}
/// add_child(loot)
/// print(loot.roll() in ["coin", "gem", "nothing"])  # true
/// ```
#[kit_class(Node, saved(loot.state: LootState))]
pub struct LootTable {
    /// Your own drops, each as likely as its weight. With any, the three chances are not used.
    #[property]
    entries: Table<f64>,
    /// Of a ration, from 0 to 1.
    #[property(at = loot.ration_chance, max = 1.0, unit = "chance")]
    ration_chance: f64,
    /// Of a potion, from 0 to 1.
    #[property(at = loot.potion_chance, max = 1.0, unit = "chance")]
    potion_chance: f64,
    /// Of an extra life, from 0 to 1.
    #[property(at = loot.life_chance, max = 1.0, unit = "chance")]
    life_chance: f64,
    /// The same seed gives the same drops. At 0 it draws one when it first needs it.
    #[property(seed = loot.state.dice)]
    random_seed: i64,
    loot: Loot,
}

impl Kit for LootTable {}

#[kit_api]
impl LootTable {
    /// The name of one of the `entries`, or `"nothing"` if none weighs anything. With no entries it is
    /// `"nothing"`, `"ration"`, `"potion"` or `"life"`.
    #[func]
    fn roll(&mut self) -> GString {
        self.need_seed();
        if self.entries.is_empty() {
            return self.loot.roll().name().into();
        }
        let entries = self.entries.iter_shared().map(|(name, weight)| (name.to_string(), weight));
        self.loot.roll_among(entries.collect()).as_deref().unwrap_or(Drop::Nothing.name()).into()
    }
}
