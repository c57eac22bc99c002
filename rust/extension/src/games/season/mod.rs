//! The classes that only The Garden needs.

mod plant_outlook;
mod plant_raider;
mod plant_season;
mod plant_ware;

use plant_outlook::PlantOutlook;
use plant_raider::PlantRaider;
use plant_ware::PlantWare;
