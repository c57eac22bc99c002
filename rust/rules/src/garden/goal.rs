use super::{MINUTES_PER_DAY, MINUTES_PER_HOUR, Species};
use crate::files::{Fault, Format, check_range};
use crate::kit::{MAX_AMOUNT, named_enum};
use serde::{Deserialize, Serialize};
use smart_default::SmartDefault;

named_enum! {
    Outcome { Playing = "playing", Won = "won", OutOfTime = "out_of_time", Fainted = "fainted" }
}

/// Harvest enough before the last day ends. Seeds buy plants, and only harvests pay them back.
#[derive(Clone, Debug, SmartDefault)]
pub struct Goal {
    #[default(40)]
    pub harvest_target: i64,
    #[default(2)]
    pub days: i64,
    /// With fewer seeds than this, the gardener finds one every hour.
    #[default(3)]
    pub seed_floor: i64,
    #[default(100)]
    pub harvest_points: i64,
    #[default(10)]
    pub clearing_points: i64,
    #[default(5)]
    pub points_per_minute_left: i64,
    #[default(GoalState { seeds: 8, harvested: 0, score: 0, outcome: Outcome::Playing })]
    pub state: GoalState,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct GoalState {
    pub seeds: i64,
    pub harvested: i64,
    pub score: i64,
    pub outcome: Outcome,
}

impl Format for GoalState {
    fn check(&self) -> Result<(), Fault> {
        check_range("seeds", self.seeds, 0, MAX_AMOUNT)?;
        check_range("harvested", self.harvested, 0, MAX_AMOUNT)?;
        check_range("score", self.score, 0, i64::MAX)
    }
}

impl Goal {
    pub fn is_playing(&self) -> bool {
        self.state.outcome == Outcome::Playing
    }

    pub fn minutes_left(&self, minutes: i64) -> i64 {
        (self.days * MINUTES_PER_DAY - minutes).max(0)
    }

    /// Pays the seeds, or names what is lacking.
    pub fn plant(&mut self, species: &Species, stamina: i64) -> Result<(), &'static str> {
        if self.state.seeds < species.seed_cost {
            return Err("seeds");
        }
        if stamina < species.stamina_cost {
            return Err("stamina");
        }
        self.state.seeds -= species.seed_cost;
        Ok(())
    }

    pub fn harvest(&mut self, species: &Species, minutes: i64) {
        self.state.harvested = (self.state.harvested + species.harvest_yield).min(MAX_AMOUNT);
        self.state.seeds = (self.state.seeds + species.seeds_returned).min(MAX_AMOUNT);
        self.earn(species.harvest_yield * self.harvest_points);
        if self.state.harvested >= self.harvest_target {
            self.earn(self.minutes_left(minutes) * self.points_per_minute_left);
            self.end(Outcome::Won);
        }
    }

    pub fn clear(&mut self) {
        self.earn(self.clearing_points);
    }

    pub fn pass_minute(&mut self, minutes: i64) {
        if self.minutes_left(minutes) == 0 {
            self.end(Outcome::OutOfTime);
        }
        if self.is_playing()
            && minutes % MINUTES_PER_HOUR == 0
            && self.state.seeds < self.seed_floor
        {
            self.state.seeds += 1;
        }
    }

    pub fn end(&mut self, outcome: Outcome) {
        if self.is_playing() {
            self.state.outcome = outcome;
        }
    }

    fn earn(&mut self, points: i64) {
        self.state.score = self.state.score.saturating_add(points);
    }
}
