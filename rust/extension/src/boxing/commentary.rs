//! A bout's board and events as the signals of a BoxingMatch.

use super::BoxerAttack;
use crate::kit::prelude::*;
use arcade_rules::boxing::{Board, Bout, Event, OpponentPose};

/// A tell or a strike goes by its attack's own pose.
pub fn opponent_pose(bout: &Bout) -> &str {
    match (bout.board.opponent_pose, bout.profile.attacks.get(bout.board.attack)) {
        (OpponentPose::Tell, Some(attack)) => &attack.tell_pose,
        (OpponentPose::Strike, Some(attack)) => &attack.strike_pose,
        (pose, _) => pose.name(),
    }
}

pub fn changes(before: &Board, bout: &Bout, out: Outbox) {
    let now = &bout.board;
    let numbers = [
        ("clock_changed", before.clock_seconds, now.clock_seconds),
        ("hearts_changed", before.hearts, now.hearts),
        ("stars_changed", before.stars, now.stars),
        ("points_changed", before.points, now.points),
        ("player_stamina_changed", before.player_stamina, now.player_stamina),
        ("opponent_stamina_changed", before.opponent_stamina, now.opponent_stamina),
        ("count_changed", before.count, now.count),
        ("presses_left_changed", before.presses_left, now.presses_left),
    ];
    if before.phase != now.phase {
        signal!(out, "phase_changed", now.phase.name());
    }
    for (name, _, value) in numbers.into_iter().filter(|(_, before, now)| before != now) {
        out.signal(name, [value.into()]);
    }
    if (before.hearts == 0) != (now.hearts == 0) {
        signal!(out, "tired_changed", now.hearts == 0);
    }
    if before.player_pose != now.player_pose {
        signal!(out, "player_pose_changed", now.player_pose.name());
    }
    if before.opponent_pose != now.opponent_pose {
        signal!(out, "opponent_pose_changed", opponent_pose(bout));
    }
}

pub fn event(event: Event, attacks: &[Gd<BoxerAttack>], out: Outbox) {
    match event {
        Event::RoundStarted(round) => signal!(out, "round_started", round),
        Event::RoundEnded(round) => signal!(out, "round_ended", round),
        Event::PunchThrown(punch) => signal!(out, "punch_thrown", punch.name()),
        Event::PunchLanded { punch, damage, effective } => {
            signal!(out, "punch_landed", punch.name(), damage, effective)
        }
        Event::PunchStopped { dodged } => signal!(out, "punch_stopped", dodged),
        Event::StarEarned => signal!(out, "star_earned"),
        Event::AttackStarted(attack) => signal!(out, "attack_started", &attacks[attack]),
        Event::AttackImminent(attack) => signal!(out, "attack_imminent", &attacks[attack]),
        Event::AttackLanded { attack, damage } => {
            signal!(out, "attack_landed", &attacks[attack], damage)
        }
        Event::AttackAvoided { attack, defence } => {
            signal!(out, "attack_avoided", &attacks[attack], defence.name())
        }
        Event::KnockedDown(who) => signal!(out, "knocked_down", who.name()),
        Event::GotUp(who) => signal!(out, "got_up", who.name()),
        Event::Ended(verdict) => {
            signal!(out, "match_ended", verdict.winner.name(), verdict.method.name())
        }
    }
}
