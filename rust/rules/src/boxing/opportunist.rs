//! A bot that never defends, and waits for punches that cost nothing.

use super::blind_bot::struggle;
use super::hands::{Plays, throw};
use super::{Attack, AttackKind, Bout, Interrupt, OpponentPose, PlayerPose, Skill};
use crate::kit::{Dice, ticks};

/// It punches into taunts, or into every wind-up, and has been told which punch stops each.
pub struct Opportunist {
    skill: Skill,
    dice: Dice,
    /// The age of a wind-up at which it punches.
    delay: i64,
}

impl Opportunist {
    pub fn new(skill: Skill, seed: i64) -> Self {
        Self { skill, dice: Dice::new(!seed), delay: skill.reaction_ticks() }
    }

    fn punch_into(&self, attack: &Attack, bout: &Bout) -> Option<PlayerPose> {
        if self.skill == Skill::TauntsOnly && attack.kind != AttackKind::Taunt {
            return None;
        }
        if attack.kind == AttackKind::Charge {
            let lead = bout.rules.left_ticks + ticks(attack.charge_window) / 2;
            return (bout.opponent.ticks_left == lead).then_some(PlayerPose::LeftBody);
        }
        if bout.opponent.wind_up.age != self.delay {
            return None;
        }
        match attack.interrupt {
            Interrupt::Any | Interrupt::High => Some(best_high_punch(bout)),
            Interrupt::Low => Some(PlayerPose::RightBody),
            Interrupt::Never => None,
        }
    }
}

fn best_high_punch(bout: &Bout) -> PlayerPose {
    if bout.board.stars > 0 { PlayerPose::Uppercut } else { PlayerPose::RightFace }
}

impl Plays for Opportunist {
    fn act(&mut self, bout: &mut Bout) {
        if bout.board.player_pose == PlayerPose::Down {
            return struggle(bout);
        }
        if bout.board.opponent_pose == OpponentPose::Tell {
            if bout.opponent.wind_up.age == 0 {
                self.delay = self.skill.reaction_ticks() + self.dice.whole(0, 6);
            }
            if let Some(punch) = self.punch_into(&bout.profile.attacks[bout.board.attack], bout) {
                throw(bout, punch);
            }
        } else if bout.opponent.opening.is_some() && bout.board.player_pose == PlayerPose::Idle {
            throw(bout, best_high_punch(bout));
        }
    }
}
