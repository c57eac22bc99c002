//! The player's moves, and what becomes of an attack that reaches him.

use super::{Action, Attack, Bout, Boxer, Event, Miss, PlayerPose as Pose};
use crate::kit::ticks;

/// A tap of block guards for at least this long.
const BLOCK_TICKS: i64 = 12;
/// A dodge that worked ends this soon, so that the counter can follow.
const RETURN_TICKS: i64 = 10;

#[derive(Clone, Debug, Default)]
pub(super) struct Player {
    pub held: [bool; 8],
    /// Until the pose may end.
    pub ticks_left: i64,
    /// Whether the punch has yet to land.
    swinging: bool,
    /// A move pressed too early, and the last tick on which it still counts.
    buffered: Option<(Pose, i64)>,
    last_block: Option<i64>,
}

impl Bout {
    pub(super) fn pose_player(&mut self, pose: Pose, ticks: i64) {
        self.board.player_pose = pose;
        (self.player.ticks_left, self.player.swinging) = (ticks, false);
    }

    pub(super) fn forget_presses(&mut self) {
        if !self.keeps_late_moves {
            self.player.buffered = None;
            self.player.last_block = None;
        }
    }

    pub(super) fn attempt(&mut self, action: Action) {
        let high = self.player.held[Action::AimHigh as usize];
        let wanted = match action {
            Action::DodgeLeft => Pose::DodgeLeft,
            Action::DodgeRight => Pose::DodgeRight,
            Action::Block => {
                let twice = self.may_yet_duck();
                self.player.last_block = Some(self.ticks);
                if twice { Pose::Duck } else { Pose::Block }
            }
            Action::LeftPunch if high => Pose::LeftFace,
            Action::LeftPunch => Pose::LeftBody,
            Action::RightPunch if high => Pose::RightFace,
            Action::RightPunch => Pose::RightBody,
            Action::Uppercut => Pose::Uppercut,
            Action::AimHigh | Action::Coach => return,
        };
        self.player.buffered = Some((wanted, self.ticks + self.rules.buffer_ticks));
        self.use_buffered_move();
    }

    pub(super) fn tick_player(&mut self) {
        self.player.ticks_left -= 1;
        let lingers = self.board.player_pose.is_evasion() && self.is_within_grace();
        if self.player.ticks_left <= 0 && !lingers {
            if self.player.swinging {
                let punch = self.board.player_pose;
                self.pose_player(punch, self.rules.recovery_ticks);
                return self.receive_punch(punch);
            }
            self.board.player_pose =
                match (self.player.held[Action::Block as usize], self.board.hearts) {
                    (true, _) => Pose::Block,
                    (false, 0) => Pose::Tired,
                    (false, _) => Pose::Idle,
                };
        }
        self.use_buffered_move();
    }

    fn use_buffered_move(&mut self) {
        if !matches!(self.board.player_pose, Pose::Idle | Pose::Tired | Pose::Block) {
            return;
        }
        let Some((pose, _)) = self.player.buffered.take().filter(|(_, last)| *last >= self.ticks)
        else {
            return;
        };
        match pose {
            Pose::Block => self.pose_player(pose, BLOCK_TICKS),
            _ if pose.is_evasion() => {
                self.pose_player(pose, self.rules.dodge_ticks);
                self.note_dodge(pose);
            }
            _ => return self.throw(pose),
        }
        self.see_defence(pose);
    }

    fn throw(&mut self, punch: Pose) {
        let stars = i64::from(punch == Pose::Uppercut);
        if self.board.hearts == 0 || self.board.stars < stars {
            return;
        }
        self.board.stars -= stars;
        self.pose_player(punch, self.punch(punch).1);
        self.player.swinging = true;
        self.events.push(Event::PunchThrown(punch));
    }

    /// Its damage, and the ticks until it lands.
    pub(super) fn punch(&self, punch: Pose) -> (i64, i64) {
        let rules = &self.rules;
        let bonus = if punch.is_high_punch() { rules.face_bonus } else { 0 };
        match punch {
            Pose::Uppercut => (rules.uppercut_damage, rules.uppercut_ticks),
            Pose::LeftBody | Pose::LeftFace => (rules.left_damage + bonus, rules.left_ticks),
            _ => (rules.right_damage + bonus, rules.right_ticks),
        }
    }

    pub(super) fn lose_hearts(&mut self, hearts: i64) {
        self.board.hearts = (self.board.hearts - hearts).max(0);
    }

    fn miss(&self, attack: &Attack) -> Miss {
        let pose = self.board.player_pose;
        let needs_duck = attack.duck && !attack.dodge_left && !attack.dodge_right;
        if pose == Pose::Block && needs_duck && self.may_yet_duck() {
            Miss::TooLate
        } else if Attack::DEFENCES.contains(&pose) {
            Miss::WrongWay
        } else {
            self.opponent.wind_up.miss
        }
    }

    /// Whether another press of block would make a duck.
    fn may_yet_duck(&self) -> bool {
        let window = ticks(self.rules.duck_seconds);
        self.player.last_block.is_some_and(|last| self.ticks - last <= window)
    }

    /// Returns the defence that worked, if one did.
    pub(super) fn receive_attack(&mut self, attack: usize, last_hit: bool) -> Option<Pose> {
        let (data, defence) = (&self.profile.attacks[attack], self.board.player_pose);
        let block_damage = self.rules.cushioned(data.block_damage);
        if !data.is_avoided_by(defence) {
            let damage = self.rules.cushioned(self.profile.damage_through(data, defence));
            self.events.push(Event::AttackLanded { attack, damage });
            self.events.push(Event::DefenceFailed { attack, miss: self.miss(data) });
            self.lose_hearts(self.rules.hearts_per_hit);
            self.board.stars = (self.board.stars - 1).max(0);
            self.pose_player(Pose::Hit, self.rules.stun_ticks);
            self.hurt(Boxer::Player, damage);
            return None;
        }
        self.events.push(Event::AttackAvoided { attack, defence });
        if defence == Pose::Block {
            // A guard that holds never drops him.
            self.hurt(Boxer::Player, block_damage.min(self.board.player_stamina - 1));
        } else if self.board.hearts == 0 {
            self.board.hearts = self.rules.hearts_regained.min(self.rules.hearts);
        }
        if last_hit {
            self.player.ticks_left = self.player.ticks_left.min(RETURN_TICKS);
        }
        Some(defence)
    }
}
