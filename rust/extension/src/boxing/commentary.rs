//! A bout's board and events as the signals of a BoxingMatch.

use super::{BoxerAttack, BoxingMatch};
use crate::kit::prelude::*;
use arcade_rules::boxing::{Board, Bout, Event, OpponentPose};

type Out = Outbox<BoxingMatch>;

/// A tell, a swing or a strike goes by its attack's own pose.
pub fn opponent_pose(bout: &Bout) -> &str {
    match (bout.board.opponent_pose, bout.profile.attacks.get(bout.board.attack)) {
        (OpponentPose::Tell, Some(attack)) => {
            attack.swing_pose().filter(|_| bout.board.swinging).unwrap_or(&attack.looks.tell)
        }
        (OpponentPose::Strike, Some(attack)) => &attack.looks.strike,
        (pose, _) => pose.name(),
    }
}

pub fn changes(before: &Board, bout: &Bout, out: Out) {
    let now = &bout.board;
    if before.phase != now.phase {
        out.phase_changed(now.phase.name());
    }
    let if_changed = |read: fn(&Board) -> i64, signal: fn(Out, i64)| {
        if read(before) != read(now) {
            signal(out, read(now));
        }
    };
    if_changed(|board| board.clock_seconds, Out::clock_changed);
    if_changed(|board| board.hearts, Out::hearts_changed);
    if_changed(|board| board.stars, Out::stars_changed);
    if_changed(|board| board.points, Out::points_changed);
    if_changed(|board| board.player_stamina, Out::player_stamina_changed);
    if_changed(|board| board.opponent_stamina, Out::opponent_stamina_changed);
    if_changed(|board| board.count, Out::count_changed);
    if_changed(|board| board.presses_left, Out::presses_left_changed);
    if (before.hearts == 0) != (now.hearts == 0) {
        out.tired_changed(now.hearts == 0);
    }
}

pub fn poses([player, opponent]: &mut [Option<String>; 2], bout: &Bout, out: Out) {
    let if_new = |told: &mut Option<String>, pose: &str, signal: fn(Out, &str)| {
        if told.as_deref() != Some(pose) {
            *told = Some(pose.to_owned());
            signal(out, pose);
        }
    };
    if_new(player, bout.board.player_pose.name(), |out, pose| out.player_pose_changed(pose));
    if_new(opponent, opponent_pose(bout), |out, pose| out.opponent_pose_changed(pose));
}

pub fn event(event: Event, attacks: &[Gd<BoxerAttack>], out: Out) {
    match event {
        Event::RoundStarted(round) => out.round_started(round),
        Event::RoundEnded(round) => out.round_ended(round),
        Event::PunchThrown(punch) => out.punch_thrown(punch.name()),
        Event::PunchLanded { punch, damage, effective } => {
            out.punch_landed(punch.name(), damage, effective)
        }
        Event::PunchStopped { dodged } => out.punch_stopped(dodged),
        Event::StarEarned => out.star_earned(),
        Event::AttackStarted(attack) => out.attack_started(&attacks[attack]),
        Event::AttackImminent(attack) => out.attack_imminent(&attacks[attack]),
        Event::AttackLanded { attack, damage } => out.attack_landed(&attacks[attack], damage),
        Event::AttackAvoided { attack, defence } => {
            out.attack_avoided(&attacks[attack], defence.name())
        }
        Event::DefenceFailed { attack, miss } => out.defence_failed(&attacks[attack], miss.name()),
        Event::HabitPunished(habit) => out.habit_punished(habit.name()),
        Event::ChargeStopped(attack) => out.charge_stopped(&attacks[attack]),
        Event::SecretFound(attack) => out.secret_found(&attacks[attack]),
        Event::KnockedDown(who) => out.knocked_down(who.name()),
        Event::GotUp(who) => out.got_up(who.name()),
        Event::Ended(verdict) => out.match_ended(verdict.winner.name(), verdict.method.name()),
    }
}
