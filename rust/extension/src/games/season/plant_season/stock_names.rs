//! The names by which a season's state knows species and wares, also those with no id and no Display Name.

use crate::files::ids::Content;
use crate::games::season::PlantWare;
use crate::garden::PlantSpecies;
use crate::kit::prelude::*;
use arcade_rules::games::season::{Names, Seed, UNNAMED, Ware};
use std::collections::HashMap;

/// The names given so far to Resources that have neither a Display Name nor a path.
#[derive(Default)]
pub(super) struct StockNames(HashMap<InstanceId, String>);

impl StockNames {
    pub fn seed(&mut self, resource: &Gd<PlantSpecies>) -> Seed {
        let species = resource.bind().species;
        let mut name = resource.bind().display_name.to_string();
        if name.is_empty() {
            let prices = format!("{} for {}", species.seed_price, species.sale_price);
            let traits = format!("seed {prices}, {} crops", species.harvest_yield);
            name = self.stand_in(&resource.clone().upcast(), &traits);
        }
        Seed {
            names: Names { id: resource.bind().id(), title: name },
            species,
            answers: Vec::new(),
        }
    }

    pub fn ware(&mut self, resource: &Gd<PlantWare>) -> Ware {
        let mut ware = resource.bind().ware.clone();
        ware.names.id = resource.bind().id();
        if ware.names.title.is_empty() {
            let traits = format!("{} {} for {}", ware.kind.name(), ware.factor, ware.price);
            ware.names.title = self.stand_in(&resource.clone().upcast(), &traits);
        }
        ware
    }

    /// It must be the same in the next run. With no path to go by, that leaves its traits and,
    /// among those that are alike, the order in which they were first used.
    fn stand_in(&mut self, resource: &Gd<Resource>, traits: &str) -> String {
        let path = resource.get_path();
        if !path.is_empty() {
            return format!("{UNNAMED}{path}");
        }
        let id = resource.instance_id();
        if let Some(name) = self.0.get(&id) {
            return name.clone();
        }
        self.0.retain(|id, _| id.lookup_validity());
        let mut names = (1..).map(|number| format!("{UNNAMED}{traits} #{number}"));
        let name =
            names.find(|name| !self.0.values().any(|taken| taken == name)).unwrap_or_default();
        self.0.insert(id, name.clone());
        name
    }
}
