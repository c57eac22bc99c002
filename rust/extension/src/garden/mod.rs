//! The garden's nodes. Its simulation is `arcade_rules::garden`; `world.rs` ties the two together.

mod creatures;
mod game_clock;
mod garden_goal;
mod minute;
mod plant_area_of_effect;
mod plant_effect;
mod plant_growth;
mod plant_species;
#[allow(unsafe_code)]
mod position;
mod scan;
mod weather;
mod weather_event;
mod wiring;
#[allow(unsafe_code)]
mod world;

use crate::kit::prelude::*;
pub use creatures::Creatures;
pub use game_clock::GameClock;
pub use garden_goal::GardenGoal;
pub use plant_area_of_effect::PlantAreaOfEffect;
use plant_effect::PlantEffect;
pub use plant_growth::PlantGrowth;
pub use plant_species::PlantSpecies;
pub use weather::Weather;
pub use weather_event::WeatherEvent;

const NO_CLOCK: &str =
    "There is no clock, so nothing will happen. Add a GameClock to this scene, or set Clock.";

/// For warnings. The scene of one growing plant finds its clock where it is instanced.
fn lacks_clock(node: &Node, link: &Link<GameClock>) -> bool {
    let is_plant_scene = node.get_parent().is_some_and(|parent| {
        let grows = parent.get_children().iter_shared().any(|child| child.is_class("PlantGrowth"));
        grows && parent.get_owner().is_none()
    });
    link.get().is_none() && !is_plant_scene && kit::nearest::<GameClock>(node).is_none()
}
