use crate::kit::prelude::*;
use arcade_rules::scoring::Score;

/// Keeps an arcade score of up to eight digits.
///
/// Assign it to `Lives.scoreboard` to earn extra lives. The scene `hud/score_label.tscn` shows the
/// score.
///
/// ```gdscript
/// var scoreboard := Scoreboard.new()
/// add_child(scoreboard)
/// scoreboard.add_points(1250)
/// print(scoreboard.get_display_score())  # 00001250
/// ```
#[kit_class(Node, saved(tally: Score))]
pub struct Scoreboard {
    /// The current score, up to 99999999. Setting it directly does not emit `points_earned`, so it
    /// earns no extra lives.
    #[property(at = tally.points, gauge, max = Score::MAX, unit = "points")]
    score: i64,
    tally: Score,
    told: Watch<i64>,
}

#[kit_api]
impl Scoreboard {
    /// Emitted when `score` changes.
    #[signal]
    fn score_changed(score: i64);
    /// Emitted when `add_points` raises the score. `points` is the amount added, and `score` is the
    /// new total.
    #[signal]
    fn points_earned(points: i64, score: i64);

    /// Adds `points` to the score, and emits `points_earned`.
    #[func(gd_self)]
    fn add_points(this: Gd<Self>, points: i64) {
        if let Some(points) = kit::amount::<Self>("points", points) {
            change(this, |this, out| this.earn(points, out));
        }
    }

    /// Returns the score as eight digits with leading zeros, such as `"00001250"`.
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
