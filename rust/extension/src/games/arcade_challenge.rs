use super::opponents::{self, Boxers};
use crate::boxing::BoxingMatch;
use crate::kit::prelude::*;
use arcade_rules::games::challenge::{Challenge, ChallengeState};
use arcade_rules::games::run::Phase;

/// Keeps the score of a series of boxing matches that ends at the first loss.
///
/// Call `record_match` after each `BoxingMatch`, and read `phase` and `score`.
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
    /// The number of matches that the player must win.
    #[property(at = challenge.fights, min = 1, max = 9999, unit = "matches")]
    fights: i64,
    /// The bonus for each match won, in addition to the match's own points.
    #[property(at = challenge.win_points, max = MAX_AMOUNT, unit = "points")]
    win_points: i64,
    /// The number of matches won so far.
    #[property(at = challenge.state.wins, gauge, max = MAX_AMOUNT, unit = "matches", runtime)]
    wins: i64,
    /// The total `BoxingMatch.points` of all matches so far, including a lost one.
    #[property(at = challenge.state.points, gauge, max = MAX_AMOUNT, unit = "points", runtime)]
    points: i64,
    /// The total score: `points`, plus `win_points` for each win.
    #[property(get = challenge.score(), unit = "points")]
    score: i64,
    /// The state of the challenge: `"playing"`, `"won"` or `"lost"`.
    #[property(get = challenge.phase(), choice)]
    phase: Phase,
    challenge: Challenge,
}

#[kit_api]
impl ArcadeChallenge {
    /// Records the result of a `BoxingMatch` that has ended. It does nothing if the challenge is
    /// already won or lost.
    #[func]
    fn record_match(&mut self, boxing_match: Variant) {
        if let Some((played, verdict)) = BoxingMatch::ended::<Self>(&boxing_match) {
            self.challenge.record(verdict.winner, played.bind().bout.board.points);
        }
    }

    /// Takes your game's Array of `BoxerProfile`, and returns it in the order in which this
    /// challenge meets them. Call it after loading. If you have added, removed or reordered boxers
    /// since the save, it corrects `wins`. Such a change never wins the challenge.
    #[func]
    fn line_up(&mut self, opponents: Variant) -> Boxers {
        let boxers = opponents::argument::<Self>(opponents).filter(|boxers| !boxers.is_empty());
        let Some(boxers) = boxers else { return Boxers::new() };
        let was_under_way =
            self.challenge.state.wins < self.challenge.state.opponent_ids.len() as i64;
        let state = &mut self.challenge.state;
        let boxers = opponents::line_up(boxers, &mut state.opponent_ids, &mut state.wins);
        state.wins = state.wins.min(boxers.len() as i64 - i64::from(was_under_way));
        boxers
    }

    /// Returns the two parts of `score`, with the keys `"ring"` (`points`) and `"wins"` (the bonus
    /// for wins).
    #[func]
    fn get_tally(&self) -> VarDictionary {
        vdict! { "ring" => self.challenge.state.points, "wins" => self.challenge.points_for_wins() }
    }
}

impl Kit for ArcadeChallenge {}
