//! One attack, from its tell to its last blow.

use super::opponent::Opening;
use super::{AttackKind, Bout, Event, Habit, Miss, OpponentPose as Pose, Phase, PlayerPose};
use crate::kit::ticks;

const FOLLOW_THROUGH_TICKS: i64 = 12;
/// From one attack of a pattern to the next, so that the player is never caught still reeling.
const BREATH_TICKS: i64 = 16;

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct WindUp {
    /// Ticks since the tell.
    pub age: i64,
    pub blows_left: i64,
    /// The player has spent his one timed punch.
    pub was_tried: bool,
    /// The player has dodged or ducked since the tell.
    pub was_dodged: bool,
    /// What has gone wrong so far, if the blow should find him open.
    pub miss: Miss,
}

impl Bout {
    pub(super) fn wind_up(&mut self, attack: usize) {
        let data = &self.profile.attacks[attack];
        let mut length = data.wind_up_ticks(self.boxer_phase().map_or(1.0, |phase| phase.speed));
        // Without a hold no die is cast, or older replays would drift.
        if data.hold > 0.0 {
            length += self.dice.whole(0, ticks(data.hold));
        }
        self.opponent.wind_up = WindUp { blows_left: data.hits.max(1), ..WindUp::default() };
        self.opponent.rest_ticks = BREATH_TICKS;
        self.board.attack = attack;
        self.attacks_met.insert(attack);
        self.pose_opponent(Pose::Tell, length);
        self.events.push(Event::AttackStarted(attack));
    }

    pub(super) fn tick_wind_up(&mut self) {
        self.opponent.wind_up.age += 1;
        let attack = &self.profile.attacks[self.board.attack];
        let ticks_left = self.opponent.ticks_left;
        if ticks_left <= 0 {
            return self.end_wind_up();
        }
        self.board.swinging = !attack.is_bluff() && ticks_left <= ticks(attack.swing);
        if !self.board.imminent && ticks_left <= ticks(attack.flash) {
            self.board.imminent = true;
            self.events.push(Event::AttackImminent(self.board.attack));
        }
    }

    /// The player has begun a dodge, a duck or a block.
    pub(super) fn see_defence(&mut self, defence: PlayerPose) {
        if self.board.opponent_pose != Pose::Tell {
            return;
        }
        let attack = &self.profile.attacks[self.board.attack];
        let is_right = attack.is_avoided_by(defence);
        self.opponent.wind_up.miss = if is_right { Miss::TooEarly } else { Miss::WrongWay };
        if attack.kind == AttackKind::Feint && defence.is_evasion() {
            self.opponent.wind_up.miss = Miss::TooEarly;
            self.opponent.ticks_left = 0;
        }
    }

    /// Whether a dodge that has run out lasts on until the blow.
    pub(super) fn is_within_grace(&self) -> bool {
        if self.board.opponent_pose != Pose::Tell {
            return false;
        }
        let grace = ticks(self.profile.attacks[self.board.attack].dodge_grace);
        (1..=grace).contains(&self.opponent.ticks_left)
    }

    fn is_feint_believed(&self) -> bool {
        let is_feint = self.profile.attacks[self.board.attack].kind == AttackKind::Feint;
        is_feint && self.opponent.wind_up.was_dodged
    }

    fn end_wind_up(&mut self) {
        let was_believed = self.is_feint_believed();
        if self.profile.attacks[self.board.attack].is_bluff() && !was_believed {
            return self.pose_opponent(self.guard_pose(), 0);
        }
        if self.board.player_pose.is_evasion() && (was_believed || self.knows_the_beat()) {
            return self.wait_out_dodge();
        }
        self.strike();
    }

    /// He keeps the blow back, and throws it as the player comes up.
    fn wait_out_dodge(&mut self) {
        self.board.swinging = true;
        if self.player.ticks_left > 1 {
            return;
        }
        if !self.is_feint_believed() {
            self.events.push(Event::HabitPunished(Habit::Beat));
        }
        self.opponent.wind_up.miss = Miss::TooEarly;
        self.pose_player(PlayerPose::Idle, 0);
        self.strike();
    }

    /// A flurry ends with the first blow that lands.
    pub(super) fn strike(&mut self) {
        let attack = self.board.attack;
        self.opponent.wind_up.blows_left -= 1;
        let last = self.opponent.wind_up.blows_left == 0;
        self.judge_side();
        let defence = self.receive_attack(attack, last);
        if self.board.phase == Phase::Ended {
            return;
        }
        let data = &self.profile.attacks[attack];
        if defence.is_some() && !last {
            // From here on he can only fail by letting go.
            self.opponent.wind_up.miss = Miss::TooEarly;
            return self.pose_opponent(Pose::Strike, ticks(data.hit_gap));
        }
        let pose = match defence {
            Some(PlayerPose::Block) => data.opens_when_blocked.then_some(Pose::Tired),
            other => other.map(|_| Pose::Startled),
        };
        self.opponent.opening =
            pose.and_then(|pose| Opening::after(data, pose, -FOLLOW_THROUGH_TICKS));
        self.opponent.wind_up.blows_left = 0;
        self.pose_opponent(Pose::Strike, FOLLOW_THROUGH_TICKS);
    }
}
