use super::opponents::{self, Boxers};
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

    /// Takes your game's array of `BoxerProfile`, and returns it in the order in which they are met. After loading,
    /// it corrects `wins` for boxers that you have added, removed or moved since. No such change wins the challenge.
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

    /// The two parts of `score`: `"ring"` and `"wins"`.
    #[func]
    fn get_tally(&self) -> VarDictionary {
        vdict! { "ring" => self.challenge.state.points, "wins" => self.challenge.points_for_wins() }
    }
}

impl Kit for ArcadeChallenge {}
