use crate::files::ids::{self, Content};
use crate::kit::prelude::*;
use arcade_rules::garden::{Regrowth, Species};
use arcade_rules::kit::Name;

/// A kind of plant: how long each growth stage lasts, what it costs and what it yields.
///
/// Assign it to `PlantGrowth.species`. The costs and prices are used by a `GardenGoal` or a
/// `PlantSeason`.
///
/// ```gdscript
/// var pumpkin := PlantSpecies.new()
/// pumpkin.harvest_yield = 1
/// var growth := PlantGrowth.new()
/// growth.species = pumpkin
/// growth.growth_stage = "adult"
/// add_child(growth)
/// print(growth.is_ripe())  # true
/// ```
#[kit_class(Resource)]
pub struct PlantSpecies {
    /// The name that identifies this resource in saved games. Make it unique, and do not change it
    /// after you release your game. If empty, `display_name` is used.
    #[property]
    id: StringName,
    /// The name shown to players.
    #[property]
    pub display_name: GString,
    /// A one-line description shown to players.
    #[property]
    description: GString,
    /// The icon shown in menus.
    #[property]
    icon: Option<Gd<godot::classes::Texture2D>>,
    /// The game time that the plant is a seedling. If 0, the stage is skipped.
    #[property(at = species.stage_minutes[0], max = 1_000_000, unit = "min", group = "Stages")]
    seedling_minutes: i64,
    /// The game time that the plant is a sprout. If 0, the stage is skipped.
    #[property(at = species.stage_minutes[1], max = 1_000_000, unit = "min")]
    sprout_minutes: i64,
    /// The game time that the plant is a juvenile. If 0, the stage is skipped.
    #[property(at = species.stage_minutes[2], max = 1_000_000, unit = "min")]
    juvenile_minutes: i64,
    /// The game time that the plant is an adult. Only an adult has its effect and can be harvested.
    /// If 0, it stays an adult forever.
    #[property(at = species.stage_minutes[3], max = 1_000_000, unit = "min")]
    adult_minutes: i64,
    /// The game time that the plant decays before it is dead. If 0, the stage is skipped.
    #[property(at = species.stage_minutes[4], max = 1_000_000, unit = "min")]
    decaying_minutes: i64,
    /// The seeds that `GardenGoal.try_plant` takes for one plant.
    #[property(at = species.seed_cost, max = 99, unit = "seeds", group = "Gardening")]
    seed_cost: i64,
    /// The stamina that it costs to plant one.
    #[property(at = species.stamina_cost, max = 9999, unit = "sp")]
    stamina_cost: i64,
    /// The number of crops that one harvest gives. If 0, the plant cannot be harvested.
    #[property(at = species.harvest_yield, max = 99, unit = "crops")]
    harvest_yield: i64,
    /// The seeds that `GardenGoal.try_harvest` gives for one harvest.
    #[property(at = species.seeds_returned, max = 99, unit = "seeds")]
    seeds_returned: i64,
    /// The stage that the plant goes back to after a harvest, as a berry bush does: `"seedling"`,
    /// `"sprout"` or `"juvenile"`. With `"none"`, it can be harvested only once.
    #[property(at = species.regrowth, choice)]
    regrow_stage: Regrowth,
    /// The price of one seed at the market of a `PlantSeason`.
    #[property(at = species.seed_price, max = 9999, unit = "coins", group = "Market")]
    seed_price: i64,
    /// The price that the market of a `PlantSeason` pays for each crop of `harvest_yield`.
    #[property(at = species.sale_price, max = 9999, unit = "coins")]
    sale_price: i64,
    /// The first day of a `PlantSeason` on which its seeds can be bought, at the market or from the
    /// pedlar.
    #[property(at = species.first_day, min = 1, max = 9999, unit = "days")]
    first_day: i64,
    pub species: Species,
}

impl Content for PlantSpecies {
    fn id(&self) -> Name {
        self.id.to_string().into()
    }

    fn title(&self) -> String {
        self.display_name.to_string()
    }
}

impl Kit for PlantSpecies {
    fn settle(&mut self, out: Outbox<Self>) {
        ids::note(out.id);
        super::wiring::note_change();
    }
}
