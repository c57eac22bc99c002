//! Bots that never look at the opponent.

use super::hands::{Plays, punch, tap, throw};
use super::{Action, Bout, PlayerPose};
use crate::kit::Dice;

/// About eight presses a second, mostly punches.
pub struct Masher {
    dice: Dice,
    ready_at: i64,
}

impl Masher {
    pub fn new(seed: i64) -> Self {
        Self { dice: Dice::new(!seed), ready_at: 0 }
    }
}

impl Plays for Masher {
    fn act(&mut self, bout: &mut Bout) {
        use Action::{Block, DodgeLeft, DodgeRight, LeftPunch, RightPunch, Uppercut};
        if bout.ticks >= self.ready_at {
            self.ready_at = bout.ticks + self.dice.whole(5, 10);
            let keys = [
                LeftPunch, LeftPunch, LeftPunch, RightPunch, RightPunch, RightPunch, Uppercut,
                DodgeLeft, DodgeRight, Block,
            ];
            punch(bout, self.dice.pick(&keys), self.dice.chance(0.5));
        }
    }
}

/// Its pace on the floor, which gets it up with the most stamina.
const STRUGGLE_TICKS: i64 = 28;

pub fn struggle(bout: &mut Bout) {
    if bout.ticks % STRUGGLE_TICKS == 0 {
        tap(bout, Action::LeftPunch);
    }
}

/// A defence and then a punch, on a beat. Each match has its own beat, defence and punch.
pub struct Drummer {
    beat_ticks: i64,
    /// Into the beat.
    punch_at: i64,
    /// On even beats and on odd ones. Block is pressed twice, to duck.
    defences: [Action; 2],
    punch: PlayerPose,
}

impl Drummer {
    pub fn new(seed: i64) -> Self {
        use Action::{Block, DodgeLeft, DodgeRight};
        use PlayerPose::{LeftBody, LeftFace, RightBody, RightFace};
        let mut dice = Dice::new(!seed);
        let beat_ticks = dice.whole(24, 72);
        Self {
            beat_ticks,
            punch_at: dice.whole(beat_ticks / 3, beat_ticks - 4),
            defences: dice.pick(&[
                [DodgeLeft; 2],
                [DodgeRight; 2],
                [Block; 2],
                [DodgeLeft, DodgeRight],
            ]),
            punch: dice.pick(&[LeftBody, RightBody, LeftFace, RightFace]),
        }
    }
}

impl Plays for Drummer {
    fn act(&mut self, bout: &mut Bout) {
        let into_beat = bout.ticks % self.beat_ticks;
        if bout.board.player_pose == PlayerPose::Down {
            struggle(bout);
        } else if into_beat == 0 {
            let defence = self.defences[(bout.ticks / self.beat_ticks % 2) as usize];
            tap(bout, defence);
            if defence == Action::Block {
                tap(bout, defence);
            }
        } else if into_beat == self.punch_at {
            throw(bout, if bout.board.stars > 0 { PlayerPose::Uppercut } else { self.punch });
        }
    }
}
