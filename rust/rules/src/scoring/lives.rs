use crate::files::{Fault, Format, check_count, check_range};
use crate::kit::Difficulty;
use serde::{Deserialize, Serialize};
use smart_default::SmartDefault;

#[derive(Clone, Debug, SmartDefault)]
pub struct Lives {
    #[default(Difficulty::Normal)]
    pub difficulty: Difficulty,
    /// For easy, normal and hard.
    #[default([4, 3, 2])]
    pub starting: [i64; 3],
    #[default(true)]
    pub extra_by_score: bool,
    #[default(50_000)]
    pub score_per_life: i64,
    #[default(true)]
    pub extra_by_levels: bool,
    #[default(2)]
    pub levels_per_life: i64,
    #[default(true)]
    pub extra_by_drop: bool,
    pub state: LivesState,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct LivesState {
    /// `None` until play changes it, so that the count follows the difficulty.
    lives: Option<i64>,
    best_score: i64,
    levels_cleared: i64,
}

impl Format for LivesState {
    fn check(&self) -> Result<(), Fault> {
        check_range("lives", self.lives.unwrap_or(0), 0, Lives::MAX)?;
        check_range("best_score", self.best_score, 0, i64::MAX)?;
        check_count("levels_cleared", self.levels_cleared)
    }
}

impl Lives {
    pub const MAX: i64 = 99;

    pub fn count(&self) -> i64 {
        self.state.lives.unwrap_or(self.starting[self.difficulty as usize])
    }

    pub fn set(&mut self, count: i64) {
        self.state.lives = Some(count.clamp(0, Self::MAX));
    }

    pub fn reset(&mut self) {
        self.state = LivesState::default();
    }

    /// Returns whether there was a life to lose.
    pub fn lose(&mut self) -> bool {
        let had_one = self.count() > 0;
        self.set(self.count() - 1);
        had_one
    }

    /// This and the next three return the lives gained: none once the game is over.
    pub fn gain(&mut self, lives: i64) -> i64 {
        let before = self.count();
        if before > 0 && lives > 0 {
            self.set(before.saturating_add(lives));
        }
        self.count() - before
    }

    /// Only a multiple that earned points pass counts, and each only once.
    pub fn earn_points(&mut self, points: i64, score: i64) -> i64 {
        let before = self.state.best_score.max(score - points);
        let earned = score / self.score_per_life - before / self.score_per_life;
        self.state.best_score = self.state.best_score.max(score);
        self.gain(if self.extra_by_score { earned } else { 0 })
    }

    pub fn clear_level(&mut self) -> i64 {
        self.state.levels_cleared += 1;
        let is_due = self.state.levels_cleared % self.levels_per_life == 0;
        self.gain((self.extra_by_levels && is_due).into())
    }

    pub fn collect_drop(&mut self) -> i64 {
        self.gain(self.extra_by_drop.into())
    }
}
