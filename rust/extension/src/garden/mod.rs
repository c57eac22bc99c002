mod game_clock;
mod garden_goal;
mod plant_area_of_effect;
mod plant_effect;
mod plant_growth;
mod plant_species;
mod pulse;
mod roster;
mod weather;
mod weather_event;
pub mod world;

use game_clock::GameClock;
use garden_goal::GardenGoal;
use plant_area_of_effect::PlantAreaOfEffect;
use plant_effect::PlantEffect;
use plant_growth::PlantGrowth;
use plant_species::PlantSpecies;
use weather::Weather;
use weather_event::WeatherEvent;

const NO_CLOCK: &str =
    "There is no clock, so nothing will happen. Add a GameClock to this scene, or set Clock.";
