//! What becomes of a punch that reaches the opponent.

use super::opponent::Opening;
use super::profile::Step;
use super::{
    AttackKind, Bout, Boxer, Event, Feat, Interrupt, Miss, OpponentPose as Pose, PlayerPose,
    Profile,
};
use crate::kit::ticks;

const FLINCH_TICKS: i64 = 14;
/// Once a counter has landed, the next hit has this long to follow.
const FOLLOW_UP_TICKS: i64 = 32;
/// From stopping a punch to the tell of his answer.
const ANSWER_TICKS: i64 = 8;
/// A punch that lands this soon after a tell was thrown before the player could see it.
const UNSEEN_TICKS: i64 = 30;

impl Bout {
    pub(super) fn receive_punch(&mut self, punch: PlayerPose) {
        let high = punch.is_high_punch();
        if let Some(opening) = self.opponent.opening {
            return self.receive_counter(punch, opening);
        }
        match self.board.opponent_pose {
            Pose::Rising => {}
            Pose::Tell => self.receive_in_wind_up(punch),
            Pose::Strike => self.stop_punch(false),
            _ => {
                let Profile { guarded_hit_chance, open_hit_chance, .. } = self.profile;
                let guarded = high == self.opponent.guards_high;
                if !self.dice.chance(if guarded { guarded_hit_chance } else { open_hit_chance }) {
                    return self.defend(high);
                }
                if self.dice.chance(self.profile.guard_follow_chance) {
                    self.guard(high);
                }
                self.suffer(punch, false);
            }
        }
    }

    pub(super) fn is_secret_spent(&self) -> bool {
        (1..=self.opponent.secrets_found).contains(&self.profile.secret_limit)
    }

    /// A wind-up allows one timed punch, so a hail of them finds no secret and stops no charge.
    fn receive_in_wind_up(&mut self, punch: PlayerPose) {
        let attack = &self.profile.attacks[self.board.attack];
        let is_secret = attack.secret_punch.pose() == Some(punch) && !self.is_secret_spent();
        let wind_up = &mut self.opponent.wind_up;
        let is_first_try = !wind_up.was_tried;
        wind_up.was_tried |= wind_up.age > UNSEEN_TICKS;
        let lands_in = |window| is_first_try && self.opponent.ticks_left <= ticks(window);
        let high = punch.is_high_punch();
        if is_secret && lands_in(attack.secret_window) {
            self.opponent.secrets_found += 1;
            self.events.push(Event::SecretFound(self.board.attack));
            self.take_punch(punch, true, self.board.opponent_stamina);
        } else if attack.kind != AttackKind::Charge {
            if self.is_interrupted_by(high) {
                self.suffer(punch, true)
            } else {
                self.stop_punch(false)
            }
        } else if !high && lands_in(attack.charge_window) {
            self.stop_charge(punch);
        } else {
            let miss = if high { Miss::WrongWay } else { Miss::TooEarly };
            self.opponent.wind_up.miss = miss;
            self.stop_punch(true);
        }
    }

    fn stop_charge(&mut self, punch: PlayerPose) {
        let opening = Opening::after(&self.profile.attacks[self.board.attack], Pose::Startled, 0);
        // The punch that stopped him was the counter.
        self.opponent.opening = opening.map(|opening| Opening { countered: true, ..opening });
        self.events.push(Event::ChargeStopped(self.board.attack));
        self.suffer(punch, true);
    }

    fn is_interrupted_by(&self, high: bool) -> bool {
        match self.profile.attacks[self.board.attack].interrupt {
            Interrupt::Any => true,
            Interrupt::High => high,
            Interrupt::Low => !high,
            Interrupt::Never => false,
        }
    }

    fn receive_counter(&mut self, punch: PlayerPose, mut opening: Opening) {
        let first = !std::mem::replace(&mut opening.countered, true);
        let lateness = opening.age - ticks(self.rules.quick_counter_seconds);
        if first && lateness > 0 {
            let slow_span = opening.ends_at - (opening.age - lateness);
            opening.hits_left -= (opening.hits_left * lateness + slow_span - 1) / slow_span;
        }
        opening.hits_left -= 1;
        opening.ends_at = opening.age + FOLLOW_UP_TICKS;
        self.opponent.opening =
            (opening.hits_left > 0 && punch != PlayerPose::Uppercut).then_some(opening);
        self.suffer(punch, first && lateness <= 0);
    }

    fn defend(&mut self, high: bool) {
        let dodged = self.dice.chance(self.profile.dodge_share);
        let block = if high { Pose::BlockHigh } else { Pose::BlockLow };
        self.pose_opponent(if dodged { Pose::Dodge } else { block }, FLINCH_TICKS);
        self.stop_punch(dodged);
        if !self.opponent.counters.is_empty() && self.dice.chance(self.profile.counter_chance) {
            self.opponent.plan = vec![Step::Attack(self.dice.pick(&self.opponent.counters))];
            self.opponent.rest_ticks = self.opponent.rest_ticks.min(ANSWER_TICKS);
        }
    }

    fn stop_punch(&mut self, dodged: bool) {
        self.lose_hearts(self.rules.hearts_per_miss);
        self.events.push(Event::PunchStopped { dodged });
    }

    fn suffer(&mut self, punch: PlayerPose, effective: bool) {
        let uppercut = punch == PlayerPose::Uppercut;
        let stamina = self.board.opponent_stamina;
        let usual =
            ((self.punch(punch).0 as f64 * self.profile.damage_taken).round() as i64).max(1);
        let damage = match uppercut {
            true if self.opponent.groggy => usual.max(stamina),
            false if self.profile.falls_only_to_uppercuts => usual.min(stamina - 1),
            _ => usual,
        };
        self.take_punch(punch, effective, damage);
    }

    fn take_punch(&mut self, punch: PlayerPose, effective: bool, damage: i64) {
        let uppercut = punch == PlayerPose::Uppercut;
        let effective = effective && !uppercut;
        self.award(match (uppercut, effective) {
            (true, _) => Feat::Uppercut,
            (_, true) => Feat::Effective,
            _ => Feat::Punch,
        });
        self.events.push(Event::PunchLanded { punch, damage, effective });
        if effective && self.board.stars < self.rules.max_stars {
            self.board.stars += 1;
            self.events.push(Event::StarEarned);
        }
        self.opponent.wind_up.blows_left = 0;
        let pose = if punch.is_high_punch() { Pose::HitHigh } else { Pose::HitLow };
        self.pose_opponent(pose, FLINCH_TICKS);
        self.hurt(Boxer::Opponent, damage);
    }
}
