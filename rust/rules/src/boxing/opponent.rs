//! The opponent's patterns and attacks, and what becomes of a punch that reaches him.

use super::profile::Step;
use super::{
    Attack, Bout, Boxer, BoxerPhase, Event, Interrupt, OpponentPose as Pose, Phase, PlayerPose,
    Profile,
};
use crate::time::ticks;

const FLINCH_TICKS: i64 = 14;
const FOLLOW_THROUGH_TICKS: i64 = 12;
/// The glint comes this long before an attack lands.
const GLINT_TICKS: i64 = 22;
/// Once a counter has landed, the next hit has this long to follow.
const FOLLOW_UP_TICKS: i64 = 32;
/// From stopping a punch to the tell of his answer.
const ANSWER_TICKS: i64 = 8;
/// From one attack of a pattern to the next, so that the player is never caught still reeling.
const BREATH_TICKS: i64 = 16;

#[derive(Clone, Copy, Debug)]
struct Opening {
    /// Ticks since his startled face showed.
    age: i64,
    ends_at: i64,
    hits_left: i64,
    countered: bool,
    pose: Pose,
}

#[derive(Clone, Debug, Default)]
pub(super) struct Opponent {
    scripts: Vec<Vec<Step>>,
    counters: Vec<usize>,
    /// The rest of the pattern, last step first.
    plan: Vec<Step>,
    rest_ticks: i64,
    /// Until the pose ends.
    ticks_left: i64,
    guards_high: bool,
    guard_ticks: i64,
    blows_left: i64,
    opening: Option<Opening>,
    /// He rose on 1: the next uppercut drops him.
    pub groggy: bool,
}

impl Opponent {
    pub fn new(profile: &Profile) -> Self {
        let script =
            |steps: &[String]| steps.iter().rev().filter_map(|step| profile.step(step)).collect();
        Self {
            scripts: profile.patterns.iter().map(|pattern| script(&pattern.steps)).collect(),
            counters: profile
                .counter_attacks
                .iter()
                .filter_map(|name| profile.attack_named(name))
                .collect(),
            ..Self::default()
        }
    }
}

impl Bout {
    pub(super) fn pose_opponent(&mut self, pose: Pose, ticks: i64) {
        (self.board.opponent_pose, self.board.imminent) = (pose, false);
        self.opponent.ticks_left = ticks;
    }

    /// Forgets what he was doing, as a round begins or a count ends.
    pub(super) fn square_up(&mut self) {
        self.opponent.plan.clear();
        self.opponent.opening = None;
        self.opponent.rest_ticks = ticks(self.profile.rest.max(1.0));
        self.choose_guard();
        self.pose_opponent(self.guard_pose(), 0);
    }

    pub(super) fn tick_opponent(&mut self) {
        self.opponent.ticks_left -= 1;
        let over = self.opponent.ticks_left <= 0;
        if let Some(opening) = &mut self.opponent.opening {
            opening.age += 1;
            if opening.age < opening.ends_at {
                self.board.opponent_pose =
                    if over { opening.pose } else { self.board.opponent_pose };
                return;
            }
            self.opponent.opening = None;
        }
        match self.board.opponent_pose {
            Pose::Tell | Pose::Strike if over && self.opponent.blows_left > 0 => self.strike(),
            Pose::Tell if !self.board.imminent && self.opponent.ticks_left <= GLINT_TICKS => {
                self.board.imminent = true;
                self.events.push(Event::AttackImminent(self.board.attack));
            }
            Pose::Tell | Pose::Strike | Pose::Rising if !over => {}
            _ => self.stand(over),
        }
    }

    /// His plans run on while he blocks and flinches, so a hail of punches cannot pin him.
    fn stand(&mut self, pose_over: bool) {
        self.opponent.guard_ticks -= 1;
        if self.opponent.guard_ticks <= 0 {
            self.choose_guard();
        }
        if pose_over {
            self.board.opponent_pose = self.guard_pose();
        }
        self.opponent.rest_ticks -= 1;
        if self.board.hearts == 0 && self.board.player_pose != PlayerPose::Hit {
            // Only an attack that can be evaded gives a tired player his way back.
            if let Some(attack) = self.profile.attacks.iter().position(Attack::can_be_evaded) {
                return self.wind_up(attack);
            }
        }
        if self.opponent.rest_ticks <= 0 {
            self.take_step();
        }
    }

    fn take_step(&mut self) {
        if self.opponent.plan.is_empty() {
            self.choose_pattern();
        }
        match self.opponent.plan.pop() {
            Some(Step::Attack(attack)) => self.wind_up(attack),
            Some(Step::Wait(ticks)) => self.opponent.rest_ticks = ticks,
            Some(Step::Guard { high }) => self.guard(high),
            None => {}
        }
        if self.opponent.plan.is_empty() {
            let scale = self.boxer_phase().map_or(1.0, |phase| phase.rest_scale);
            let rest = ticks(self.profile.rest * scale * self.dice.between(0.7, 1.3));
            self.opponent.rest_ticks += rest;
        }
    }

    fn choose_pattern(&mut self) {
        let allowed = self.boxer_phase().map_or(&[][..], |phase| &phase.patterns);
        let weights: Vec<f64> = (self.profile.patterns.iter())
            .map(|pattern| {
                pattern.weight * f64::from(allowed.is_empty() || allowed.contains(&pattern.name))
            })
            .collect();
        if let Some(pattern) = self.dice.weighted(weights.into_iter()) {
            self.opponent.plan.clone_from(&self.opponent.scripts[pattern]);
        }
    }

    fn boxer_phase(&self) -> Option<&BoxerPhase> {
        self.profile.phases.iter().rfind(|phase| {
            self.board.round >= phase.from_round
                && self.board.clock_seconds >= phase.from_clock_seconds
                && self.referee.knockdowns[Boxer::Opponent as usize] >= phase.after_knockdowns
        })
    }

    fn choose_guard(&mut self) {
        let high = self.dice.chance(self.profile.high_guard_share);
        self.guard(high);
    }

    fn guard(&mut self, high: bool) {
        self.opponent.guards_high = high;
        self.opponent.guard_ticks = ticks(self.profile.guard_seconds);
    }

    fn guard_pose(&self) -> Pose {
        if self.opponent.guards_high { Pose::GuardHigh } else { Pose::GuardLow }
    }

    fn wind_up(&mut self, attack: usize) {
        let data = &self.profile.attacks[attack];
        let ticks = data.wind_up_ticks(self.boxer_phase().map_or(1.0, |phase| phase.speed));
        self.opponent.blows_left = data.hits.max(1);
        self.opponent.rest_ticks = BREATH_TICKS;
        self.board.attack = attack;
        self.pose_opponent(Pose::Tell, ticks);
        self.events.push(Event::AttackStarted(attack));
    }

    /// A flurry ends with the first blow that lands.
    fn strike(&mut self) {
        let attack = self.board.attack;
        self.opponent.blows_left -= 1;
        let last = self.opponent.blows_left == 0;
        let defence = self.receive_attack(attack, last);
        if self.board.phase == Phase::Ended {
            return;
        }
        let data = &self.profile.attacks[attack];
        if defence.is_some() && !last {
            return self.pose_opponent(Pose::Strike, ticks(data.hit_gap));
        }
        let pose = match defence {
            Some(PlayerPose::Block) => data.opens_when_blocked.then_some(Pose::Tired),
            other => other.map(|_| Pose::Startled),
        };
        self.opponent.opening = pose.filter(|_| data.opening_hits > 0).map(|pose| Opening {
            age: -FOLLOW_THROUGH_TICKS,
            ends_at: ticks(data.opening).max(1),
            hits_left: data.opening_hits,
            countered: false,
            pose,
        });
        self.opponent.blows_left = 0;
        self.pose_opponent(Pose::Strike, FOLLOW_THROUGH_TICKS);
    }

    pub(super) fn receive_punch(&mut self, punch: PlayerPose) {
        let high = punch.is_high_punch();
        if let Some(opening) = self.opponent.opening {
            return self.receive_counter(punch, opening);
        }
        match self.board.opponent_pose {
            Pose::Rising => {}
            Pose::Tell if self.is_interrupted_by(high) => self.suffer(punch, true),
            Pose::Tell | Pose::Strike => self.stop_punch(false),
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
        let (effective, stamina) = (effective && !uppercut, self.board.opponent_stamina);
        let usual =
            ((self.punch(punch).0 as f64 * self.profile.damage_taken).round() as i64).max(1);
        let damage = match uppercut {
            true if self.opponent.groggy => usual.max(stamina),
            false if self.profile.falls_only_to_uppercuts => usual.min(stamina - 1),
            _ => usual,
        };
        self.board.points += match (uppercut, effective) {
            (true, _) => self.rules.uppercut_points,
            (_, true) => self.rules.effective_points,
            _ => self.rules.punch_points,
        };
        self.events.push(Event::PunchLanded { punch, damage, effective });
        if effective && self.board.stars < self.rules.max_stars {
            self.board.stars += 1;
            self.events.push(Event::StarEarned);
        }
        self.opponent.blows_left = 0;
        let pose = if punch.is_high_punch() { Pose::HitHigh } else { Pose::HitLow };
        self.pose_opponent(pose, FLINCH_TICKS);
        self.hurt(Boxer::Opponent, damage);
    }
}
