//! What a bot is, and the presses that bots make.

use super::{Action, Bout, Input, PlayerPose};

pub trait Plays {
    /// Before every tick.
    fn watch(&mut self, _bout: &Bout) {}

    /// Before every tick of a round.
    fn act(&mut self, bout: &mut Bout);
}

pub fn take_a_rest(bout: &mut Bout) {
    if !bout.is_busy() {
        bout.input(Input::Press(Action::Coach));
    }
    if !bout.is_busy() {
        bout.input(Input::Release(Action::Coach));
        bout.input(Input::NextRound);
    }
}

pub fn tap(bout: &mut Bout, action: Action) {
    bout.input(Input::Press(action));
    bout.input(Input::Release(action));
}

pub fn punch(bout: &mut Bout, action: Action, high: bool) {
    if high {
        bout.input(Input::Press(Action::AimHigh));
    }
    tap(bout, action);
    if high {
        bout.input(Input::Release(Action::AimHigh));
    }
}

/// Throws the punch that has this pose.
pub fn throw(bout: &mut Bout, pose: PlayerPose) {
    let action = match pose {
        PlayerPose::Uppercut => Action::Uppercut,
        PlayerPose::LeftBody | PlayerPose::LeftFace => Action::LeftPunch,
        _ => Action::RightPunch,
    };
    punch(bout, action, pose.is_high_punch());
}
