use crate::Difficulty;

#[derive(Clone, Debug)]
pub struct Lives {
    pub difficulty: Difficulty,
    /// For easy, normal and hard.
    pub starting: [i64; 3],
    pub extra_by_score: bool,
    pub score_per_life: i64,
    pub extra_by_levels: bool,
    pub levels_per_life: i64,
    pub extra_by_drop: bool,
    /// `None` until play changes it, so that the count follows the difficulty.
    count: Option<i64>,
    best_score: i64,
    levels_cleared: i64,
}

impl Default for Lives {
    fn default() -> Self {
        Self {
            difficulty: Difficulty::Normal,
            starting: [4, 3, 2],
            extra_by_score: true,
            score_per_life: 50_000,
            extra_by_levels: true,
            levels_per_life: 2,
            extra_by_drop: true,
            count: None,
            best_score: 0,
            levels_cleared: 0,
        }
    }
}

impl Lives {
    pub const MAX: i64 = 99;

    pub fn count(&self) -> i64 {
        self.count.unwrap_or(self.starting[self.difficulty as usize])
    }

    pub fn set(&mut self, count: i64) {
        self.count = Some(count.clamp(0, Self::MAX));
    }

    pub fn reset(&mut self) {
        (self.count, self.best_score, self.levels_cleared) = (None, 0, 0);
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
        let before = self.best_score.max(score - points);
        let earned = score / self.score_per_life - before / self.score_per_life;
        self.best_score = self.best_score.max(score);
        self.gain(if self.extra_by_score { earned } else { 0 })
    }

    pub fn clear_level(&mut self) -> i64 {
        self.levels_cleared += 1;
        self.gain((self.extra_by_levels && self.levels_cleared % self.levels_per_life == 0).into())
    }

    pub fn collect_drop(&mut self) -> i64 {
        self.gain(self.extra_by_drop.into())
    }
}
