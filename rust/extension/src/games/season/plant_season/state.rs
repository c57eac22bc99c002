use super::PlantSeason;
use crate::files::{Saved, ids};
use crate::kit::prelude::*;
use arcade_rules::files::content::Places;
use arcade_rules::games::season::SeasonState;
use arcade_rules::kit::Name;

impl Saved for PlantSeason {
    type State = SeasonState;

    fn state(&self) -> SeasonState {
        let mut state = self.season.state.clone();
        state.outlook_ids = self.outlook_ids();
        state
    }

    fn adapt(&mut self, state: &mut SeasonState) -> Vec<String> {
        let raiders = state.recognise_raiders(&self.almanac().raiders);
        let mut gone = Vec::from_iter(raiders.iter().map(|name| format!("raider {name}")));
        if let Some(places) = Places::of(&state.outlook_ids, &self.outlook_ids()) {
            for sky in [&mut state.today, &mut state.tomorrow] {
                sky.outlook = places.today(sky.outlook).unwrap_or(0);
            }
            gone.extend(places.gone("outlook"));
        }
        gone
    }

    fn lacks_content(&self) -> bool {
        self.raiders.is_empty() && self.outlooks.is_empty()
    }

    fn restore(&mut self, state: SeasonState) {
        self.season.state = state;
    }
}

impl PlantSeason {
    fn outlook_ids(&self) -> Vec<Name> {
        ids::of(&Vec::from_iter(kit::filled(&self.outlooks)))
    }
}
