//! Boxers in a row, until one of them wins.

use super::run::Phase;
use crate::boxing::Boxer;
use crate::files::{Fault, Format, Migration, check_range, content};
use crate::kit::MAX_AMOUNT;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};
use smart_default::SmartDefault;

#[derive(SmartDefault)]
pub struct Challenge {
    #[default(5)]
    pub fights: i64,
    #[default(5000)]
    pub win_points: i64,
    pub state: ChallengeState,
}

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct ChallengeState {
    pub wins: i64,
    /// Of all its matches, a lost one too.
    pub points: i64,
    is_lost: bool,
    /// In the order in which it meets them.
    pub opponent_ids: Vec<String>,
}

/// Version 1 knew boxers by their places alone.
fn add_ids(state: &mut Map<String, Value>) {
    content::add_lists(state, &["opponent_ids"]);
}

impl Format for ChallengeState {
    const MIGRATIONS: &[Migration] = &[add_ids];

    fn check(&self) -> Result<(), Fault> {
        check_range("wins", self.wins, 0, MAX_AMOUNT)?;
        check_range("points", self.points, 0, MAX_AMOUNT)
    }
}

impl Challenge {
    pub fn phase(&self) -> Phase {
        if self.state.is_lost {
            Phase::Lost
        } else if self.state.wins >= self.fights {
            Phase::Won
        } else {
            Phase::Playing
        }
    }

    /// Once it is won or lost, no match counts.
    pub fn record(&mut self, winner: Boxer, points: i64) {
        if self.phase() == Phase::Playing {
            self.state.points = (self.state.points + points).min(MAX_AMOUNT);
            self.state.wins += i64::from(winner == Boxer::Player);
            self.state.is_lost = winner != Boxer::Player;
        }
    }

    pub fn points_for_wins(&self) -> i64 {
        self.state.wins * self.win_points
    }

    pub fn score(&self) -> i64 {
        self.state.points + self.points_for_wins()
    }
}

#[test]
fn it_ends_with_the_last_win_or_the_first_loss() {
    let after = |winners: [Boxer; 3]| {
        let mut challenge = Challenge { fights: 2, ..Challenge::default() };
        winners.into_iter().for_each(|winner| challenge.record(winner, 100));
        (challenge.phase(), challenge.score())
    };
    assert_eq!(after([Boxer::Player, Boxer::Player, Boxer::Opponent]), (Phase::Won, 10_200));
    assert_eq!(after([Boxer::Player, Boxer::Opponent, Boxer::Player]), (Phase::Lost, 5200));
}
