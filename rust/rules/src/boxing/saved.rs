//! A match as it is saved: its replay so far. Playing that through again brings back every timer
//! and the dice, and cannot lead anywhere that a match could not.

use super::replay::{keep_head_bare, keep_plain_attacks};
use super::{Board, Bout, Looks, Phase, Playback, Profile, Replay};
use crate::files::{Fault, Format, Migration, check_that};
use crate::kit::Stepper;
use serde::{Deserialize, Serialize};

/// What moves a match on, besides its inputs.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Pace {
    /// The rest of the replay that it shows.
    pub playback: Option<Playback>,
    /// That replay has run out, perhaps in the middle of a round.
    pub is_halted: bool,
    pub part_tick: Stepper,
}

#[derive(Serialize, Deserialize)]
pub struct SavedMatch {
    /// Where `played` has to lead.
    board: Board,
    played: Replay,
    poses: Poses,
    pub pace: Pace,
}

impl SavedMatch {
    pub fn of(bout: &Bout, pace: Pace) -> Self {
        let played = Replay::of(bout, String::new());
        Self { board: bout.board, played, poses: Poses::of(&bout.profile), pace }
    }

    pub fn bout(&self) -> Bout {
        let opponent = self.poses.dress(self.played.opponent.clone());
        if self.board.phase == Phase::Ready {
            return self.played.unstarted_bout(opponent);
        }
        let (mut bout, mut playback) = self.played.play(opponent);
        while playback.step(&mut bout) {}
        bout.events.clear();
        bout
    }
}

impl Format for SavedMatch {
    const MIGRATIONS: &[Migration] = &[keep_plain_attacks, keep_head_bare];

    fn check(&self) -> Result<(), Fault> {
        self.played.check()?;
        self.played.rules.check_ends()?;
        self.poses.check(&self.played.opponent)?;
        self.pace.playback.iter().try_for_each(Playback::check)?;
        let bout = self.bout();
        let arrives = bout.board == self.board && self.played.ends_like(&bout);
        check_that(arrives, "board", "the inputs do not lead to it")
    }
}

/// The looks of an opponent's attacks, which his stored numbers leave out.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(super) struct Poses(Vec<Looks>);

impl Poses {
    pub fn of(opponent: &Profile) -> Self {
        Self(opponent.attacks.iter().map(|attack| attack.looks.clone()).collect())
    }

    pub fn dress(&self, mut opponent: Profile) -> Profile {
        for (attack, looks) in opponent.attacks.iter_mut().zip(&self.0) {
            attack.looks.clone_from(looks);
        }
        opponent
    }

    pub fn check(&self, opponent: &Profile) -> Result<(), Fault> {
        check_that(self.0.len() == opponent.attacks.len(), "poses", "are not one for each attack")
    }
}
