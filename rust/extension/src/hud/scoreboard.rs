use crate::kit::{self, prelude::*};
use arcade_rules::hud::Score;

/// An eight-digit arcade score.
///
/// ```gdscript
/// scoreboard.add_points(1250)
/// label.text = scoreboard.get_display_score()  # "00001250"
/// ```
#[kit_class(Node)]
pub struct Scoreboard {
    /// It stops at 99999999.
    #[property(at = tally.points, max = Score::MAX, unit = "points")]
    score: i64,
    tally: Score,
    told: Watch<i64>,
}

#[kit_api]
impl Scoreboard {
    /// `score` changed.
    #[signal]
    fn score_changed(score: i64);

    /// Adds to the score.
    #[func(gd_self)]
    fn add_points(this: Gd<Self>, points: i64) {
        if let Some(points) = kit::amount::<Self>("points", points) {
            change(this, |this, _| this.tally.add(points));
        }
    }

    /// The score as eight digits, from `"00000000"`.
    #[func]
    fn get_display_score(&self) -> String {
        self.tally.display()
    }
}

impl Kit for Scoreboard {
    fn report(&mut self, out: Outbox<Self>) {
        if self.told.changed(self.tally.points) {
            out.score_changed(self.tally.points);
        }
    }
}
