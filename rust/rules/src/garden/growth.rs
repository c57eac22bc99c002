use super::Clock;
use crate::files::{Fault, Format, Migration, check_range};
use crate::kit::{MAX_AMOUNT, Named, Stepper, named_enum};
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};
use smart_default::SmartDefault;

named_enum! {
    Stage {
        Seedling = "seedling", Sprout = "sprout", Juvenile = "juvenile", Adult = "adult",
        Decaying = "decaying", Dead = "dead",
    }
}

named_enum! {
    /// The stage that a harvest sends a plant back to.
    Regrowth { None = "none", Seedling = "seedling", Sprout = "sprout", Juvenile = "juvenile" }
}

#[derive(Clone, Copy, Debug, SmartDefault)]
pub struct Species {
    /// The length of each stage before death, in order. An adult of 0 minutes stays for ever.
    #[default([60, 60, 60, 240, 120])]
    pub stage_minutes: [i64; 5],
    #[default(1)]
    pub seed_cost: i64,
    #[default(50)]
    pub stamina_cost: i64,
    /// What an adult adds to the harvest; at 0 it cannot be picked.
    pub harvest_yield: i64,
    pub seeds_returned: i64,
    #[default(Regrowth::None)]
    pub regrowth: Regrowth,
    /// In coins: of one seed, and of one crop.
    #[default(2)]
    pub seed_price: i64,
    #[default(10)]
    pub sale_price: i64,
    #[default(1)]
    pub first_day: i64,
}

impl Species {
    /// `None` for a stage that never ends.
    fn length_of(&self, stage: Stage) -> Option<i64> {
        let minutes = *self.stage_minutes.get(stage as usize)?;
        (minutes > 0 || stage != Stage::Adult).then_some(minutes)
    }
}

/// All state: the species is its tuning.
#[derive(Clone, Copy, Debug, SmartDefault, PartialEq, Serialize, Deserialize)]
pub struct Growth {
    #[default(Stage::Seedling)]
    stage: Stage,
    minutes_in_stage: i64,
    part_minute: Stepper,
    /// Minutes of growth in each minute of the clock. Play changes it, by watering.
    #[default(1.0)]
    pub rate: f64,
    /// It was harvested or cleared, and will not be again.
    pub taken: bool,
    /// Asked for while it had no health.
    pub stage_on_revival: Option<Stage>,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct GrowthState {
    pub growth: Growth,
    /// The growth's own stage, unless a script has set that of its area since.
    pub area_stage: Stage,
    /// The minute of its clock up to which it has grown.
    pub clock_minutes: Option<i64>,
}

/// Version 1 did not say when it was taken.
fn add_clock_minutes(state: &mut Map<String, Value>) {
    state.insert("clock_minutes".into(), Value::Null);
}

impl Format for GrowthState {
    const MIGRATIONS: &[Migration] = &[add_clock_minutes];

    fn check(&self) -> Result<(), Fault> {
        check_range("clock_minutes", self.clock_minutes.unwrap_or(0), 0, Clock::LAST_MINUTE)?;
        check_range("minutes_in_stage", self.growth.minutes_in_stage, 0, MAX_AMOUNT)?;
        check_range("rate", self.growth.rate, 0.0, Growth::MAX_RATE)
    }
}

impl Growth {
    pub const MAX_RATE: f64 = 1000.0;

    pub fn stage(&self) -> Stage {
        self.stage
    }

    pub fn minutes_in_stage(&self) -> i64 {
        self.minutes_in_stage
    }

    pub fn set_minutes_in_stage(&mut self, minutes: i64) {
        if minutes != self.minutes_in_stage {
            self.minutes_in_stage = minutes;
            self.part_minute = Stepper::default();
        }
    }

    /// From 0 to 1 through its stage; 1 in a stage that never ends.
    pub fn progress(&self, species: &Species) -> f64 {
        let length = species.length_of(self.stage).filter(|length| *length > 0);
        let Some(length) = length else { return 1.0 };
        let minutes = self.minutes_in_stage as f64 + f64::from(self.part_minute);
        (minutes / length as f64).clamp(0.0, 1.0)
    }

    /// From 0 as it is sown to 1 as an adult.
    pub fn maturity(&self, species: &Species) -> f64 {
        let young = &species.stage_minutes[..Stage::Adult as usize];
        if self.stage as usize >= young.len() {
            return 1.0;
        }
        let outgrown = &young[..self.stage as usize];
        let grown = outgrown.iter().sum::<i64>() + self.minutes_in_stage;
        (grown as f64 / young.iter().sum::<i64>().max(1) as f64).min(1.0)
    }

    /// As a new plant at the start of that stage.
    pub fn replant(&mut self, stage: Stage) {
        *self = Self { stage, rate: self.rate, ..Self::default() };
    }

    pub fn die(&mut self) {
        if self.stage != Stage::Dead {
            self.stage = Stage::Dead;
            self.set_minutes_in_stage(0);
        }
    }

    pub fn is_ripe(&self, species: &Species) -> bool {
        self.stage == Stage::Adult && species.harvest_yield > 0 && !self.taken
    }

    pub fn is_spent(&self) -> bool {
        matches!(self.stage, Stage::Decaying | Stage::Dead)
    }

    /// Returns the crops, which are 0 unless it is ripe.
    pub fn harvest(&mut self, species: &Species) -> i64 {
        if !self.is_ripe(species) {
            return 0;
        }
        match species.regrowth {
            Regrowth::None => self.taken = true,
            Regrowth::Seedling => self.replant(Stage::Seedling),
            Regrowth::Sprout => self.replant(Stage::Sprout),
            Regrowth::Juvenile => self.replant(Stage::Juvenile),
        }
        species.harvest_yield
    }

    /// `minutes` are those of the clock.
    pub fn pass_minutes(&mut self, minutes: i64, species: &Species) {
        // The usual rate needs no fractions, which would be most of the cost of a large farm's day.
        let grown = if self.rate == 1.0 {
            minutes
        } else {
            self.part_minute.steps(minutes as f64 * self.rate, 1.0)
        };
        self.minutes_in_stage = (self.minutes_in_stage + grown).min(MAX_AMOUNT);
        self.leave_finished_stages(species);
    }

    /// The minutes left over count towards the next stage.
    pub fn leave_finished_stages(&mut self, species: &Species) {
        while let Some(length) = species.length_of(self.stage)
            && self.minutes_in_stage >= length
        {
            self.stage = Stage::ALL[self.stage as usize + 1];
            self.minutes_in_stage -= length;
        }
    }
}
