use crate::boxing::BoxingMatch;
use crate::kit::prelude::*;
use arcade_rules::games::challenge::{Challenge, ChallengeState};
use arcade_rules::games::run::Phase;

/// The score of several `BoxingMatch` matches in a row. The first loss ends it.
///
/// ```gdscript
/// var challenge := ArcadeChallenge.new()
/// var boxing := BoxingMatch.new()
/// add_child(challenge)
/// add_child(boxing)
/// boxing.start()
/// boxing.forfeit()
/// challenge.record_match(boxing)
/// print(challenge.phase)  # lost
/// ```
#[kit_class(Node, saved(challenge.state: ChallengeState))]
pub struct ArcadeChallenge {
    /// How many matches must be won.
    #[property(at = challenge.fights, min = 1, max = 9999, unit = "matches")]
    fights: i64,
    /// For each match won, on top of its own points.
    #[property(at = challenge.win_points, max = MAX_AMOUNT, unit = "points")]
    win_points: i64,
    /// Matches won.
    #[property(at = challenge.state.wins, gauge, max = MAX_AMOUNT, unit = "matches", runtime)]
    wins: i64,
    /// The sum over all matches, a lost one too.
    #[property(at = challenge.state.points, gauge, max = MAX_AMOUNT, unit = "points", runtime)]
    points: i64,
    /// `points`, and `win_points` for each win.
    #[property(get = challenge.score(), unit = "points")]
    score: i64,
    /// `"playing"`, `"won"` or `"lost"`.
    #[property(get = challenge.phase(), choice)]
    phase: Phase,
    challenge: Challenge,
}

#[kit_api]
impl ArcadeChallenge {
    /// Counts a `BoxingMatch` that has ended, unless the challenge is over.
    #[func]
    fn record_match(&mut self, boxing_match: Variant) {
        if let Some((played, verdict)) = BoxingMatch::ended::<Self>(&boxing_match) {
            self.challenge.record(verdict.winner, played.bind().bout.board.points);
        }
    }

    /// The two parts of `score`: `"ring"` and `"wins"`.
    #[func]
    fn get_tally(&self) -> VarDictionary {
        vdict! { "ring" => self.challenge.state.points, "wins" => self.challenge.points_for_wins() }
    }
}

impl Kit for ArcadeChallenge {}
