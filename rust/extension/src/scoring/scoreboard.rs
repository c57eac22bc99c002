use crate::kit::prelude::*;
use arcade_rules::scoring::Score;

/// An eight-digit arcade score.
///
/// ```gdscript
/// var scoreboard := Scoreboard.new()
/// add_child(scoreboard)
/// scoreboard.add_points(1250)
/// print(scoreboard.get_display_score())  # 00001250
/// ```
#[kit_class(Node, saved(tally: Score))]
pub struct Scoreboard {
    /// It stops at 99999999. Setting it, as from a save, earns no extra life.
    #[property(at = tally.points, gauge, max = Score::MAX, unit = "points")]
    score: i64,
    tally: Score,
    told: Watch<i64>,
}

#[kit_api]
impl Scoreboard {
    /// `score` changed.
    #[signal]
    fn score_changed(score: i64);
    /// `add_points` raised the score by `points`, to `score`.
    #[signal]
    fn points_earned(points: i64, score: i64);

    /// Adds to the score.
    #[func(gd_self)]
    fn add_points(this: Gd<Self>, points: i64) {
        if let Some(points) = kit::amount::<Self>("points", points) {
            change(this, |this, out| this.earn(points, out));
        }
    }

    /// The score as eight digits, from `"00000000"`.
    #[func]
    fn get_display_score(&self) -> String {
        self.tally.display()
    }
}

impl Scoreboard {
    pub(crate) fn earn(&mut self, points: i64, out: Outbox<Self>) {
        let earned = self.tally.add(points);
        if earned > 0 {
            out.points_earned(earned, self.tally.points);
        }
    }
}

impl Kit for Scoreboard {
    fn report(&mut self, out: Outbox<Self>) {
        if self.told.changed(self.tally.points) {
            out.score_changed(self.tally.points);
        }
    }
}
