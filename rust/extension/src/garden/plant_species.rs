use crate::files::ids::{self, Content};
use crate::kit::prelude::*;
use arcade_rules::garden::{Regrowth, Species};
use arcade_rules::kit::Name;

/// How long a kind of plant lives, what it costs and what it yields.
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
    /// Saves know it by this, so keep it once your game is released. With none, they know it by its name.
    #[property]
    id: StringName,
    /// The name that players read.
    #[property]
    pub display_name: GString,
    /// One line for players on what it does.
    #[property]
    description: GString,
    /// Its picture in menus.
    #[property]
    icon: Option<Gd<godot::classes::Texture2D>>,
    /// The time as a seedling. A stage of 0 minutes is skipped, but for the adult.
    #[property(at = species.stage_minutes[0], max = 1_000_000, unit = "min", group = "Stages")]
    seedling_minutes: i64,
    /// The time as a sprout.
    #[property(at = species.stage_minutes[1], max = 1_000_000, unit = "min")]
    sprout_minutes: i64,
    /// The time as a juvenile.
    #[property(at = species.stage_minutes[2], max = 1_000_000, unit = "min")]
    juvenile_minutes: i64,
    /// The time as an adult, when it has its effect and can be harvested. At 0 it stays an adult.
    #[property(at = species.stage_minutes[3], max = 1_000_000, unit = "min")]
    adult_minutes: i64,
    /// The time from decaying to dead.
    #[property(at = species.stage_minutes[4], max = 1_000_000, unit = "min")]
    decaying_minutes: i64,
    /// The seeds that planting it takes from a `GardenGoal`.
    #[property(at = species.seed_cost, max = 99, unit = "seeds", group = "Gardening")]
    seed_cost: i64,
    /// The stamina that planting it takes.
    #[property(at = species.stamina_cost, max = 9999, unit = "sp")]
    stamina_cost: i64,
    /// What an adult adds to the harvest. At 0 it cannot be harvested.
    #[property(at = species.harvest_yield, max = 99, unit = "crops")]
    harvest_yield: i64,
    /// The seeds that harvesting it gives to a `GardenGoal`.
    #[property(at = species.seeds_returned, max = 99, unit = "seeds")]
    seeds_returned: i64,
    /// The stage that a harvest sends it back to, as for a berry bush: `"seedling"`,
    /// `"sprout"` or `"juvenile"`. With `"none"` it is harvested once.
    #[property(at = species.regrowth, choice)]
    regrow_stage: Regrowth,
    /// What the market of a `PlantSeason` asks for one seed.
    #[property(at = species.seed_price, max = 9999, unit = "coins", group = "Market")]
    seed_price: i64,
    /// What it pays for each crop of the `harvest_yield`.
    #[property(at = species.sale_price, max = 9999, unit = "coins")]
    sale_price: i64,
    /// The first day on which the market and the pedlar offer its seeds.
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
