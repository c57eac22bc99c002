use crate::named::{Named, named_enum};

named_enum! {
    Stage {
        Seedling = "seedling", Sprout = "sprout", Juvenile = "juvenile", Adult = "adult",
        Decaying = "decaying", Dead = "dead",
    }
}

#[derive(Clone, Debug)]
pub struct Species {
    /// The length of each stage before death, in order. A stage of 0 minutes never ends.
    pub stage_minutes: [i64; 5],
    pub seed_cost: i64,
    pub stamina_cost: i64,
    /// What an adult adds to the harvest; at 0 it cannot be picked.
    pub harvest_yield: i64,
    pub seeds_returned: i64,
}

impl Default for Species {
    fn default() -> Self {
        Self {
            stage_minutes: [60, 60, 60, 240, 120],
            seed_cost: 1,
            stamina_cost: 50,
            harvest_yield: 0,
            seeds_returned: 0,
        }
    }
}

#[derive(Clone, Debug, Default)]
pub struct Growth {
    stage: Stage,
    minutes_in_stage: i64,
    /// It was harvested or cleared, and will not be again.
    pub taken: bool,
}

impl Growth {
    pub fn stage(&self) -> Stage {
        self.stage
    }

    /// As a new plant at the start of that stage.
    pub fn new(stage: Stage) -> Self {
        Self { stage, ..Self::default() }
    }

    pub fn die(&mut self) {
        self.stage = Stage::Dead;
    }

    pub fn is_spent(&self) -> bool {
        matches!(self.stage, Stage::Decaying | Stage::Dead)
    }

    pub fn pass_minute(&mut self, species: &Species) {
        self.minutes_in_stage += 1;
        let length = species.stage_minutes.get(self.stage as usize).copied().unwrap_or(0);
        if length > 0 && self.minutes_in_stage >= length {
            self.stage = Stage::ALL[self.stage as usize + 1];
            self.minutes_in_stage = 0;
        }
    }
}
