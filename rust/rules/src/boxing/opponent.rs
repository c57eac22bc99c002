//! The opponent between attacks: his guard, his rests and his choice of pattern.

use super::profile::Step;
use super::wind_up::WindUp;
use super::{Attack, Bout, Boxer, BoxerPhase, OpponentPose as Pose, PlayerPose, Profile};
use crate::kit::ticks;

/// The time after a miss in which he cannot defend himself.
#[derive(Clone, Copy, Debug)]
pub(super) struct Opening {
    /// Ticks since his startled face showed.
    pub age: i64,
    pub ends_at: i64,
    pub hits_left: i64,
    pub countered: bool,
    pub pose: Pose,
}

impl Opening {
    pub fn after(attack: &Attack, pose: Pose, age: i64) -> Option<Self> {
        let ends_at = ticks(attack.opening).max(1);
        let hits_left = attack.opening_hits;
        (hits_left > 0).then_some(Self { age, ends_at, hits_left, countered: false, pose })
    }
}

#[derive(Clone, Debug, Default)]
pub(super) struct Opponent {
    scripts: Vec<Vec<Step>>,
    pub counters: Vec<usize>,
    /// The rest of the pattern, last step first.
    pub plan: Vec<Step>,
    pub rest_ticks: i64,
    /// Until the pose ends.
    pub ticks_left: i64,
    pub guards_high: bool,
    guard_ticks: i64,
    pub wind_up: WindUp,
    pub opening: Option<Opening>,
    /// He rose on 1: the next uppercut drops him.
    pub groggy: bool,
    /// The times that a secret punch has floored him.
    pub secrets_found: i64,
}

impl Opponent {
    pub fn new(profile: &Profile) -> Self {
        let script =
            |steps: &[String]| steps.iter().rev().filter_map(|step| profile.step(step)).collect();
        Self {
            scripts: profile.patterns.iter().map(|pattern| script(&pattern.steps)).collect(),
            counters: profile.attacks_named(&profile.counter_attacks),
            ..Self::default()
        }
    }
}

impl Bout {
    pub(super) fn pose_opponent(&mut self, pose: Pose, ticks: i64) {
        (self.board.opponent_pose, self.board.imminent) = (pose, false);
        self.board.swinging = false;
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
            Pose::Tell => self.tick_wind_up(),
            Pose::Strike if over && self.opponent.wind_up.blows_left > 0 => self.strike(),
            Pose::Strike | Pose::Rising if !over => {}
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
                // Always the same blow would make tiredness a safe way to get counters.
                let is_wary = self.profile.side_pressure > 0;
                let attack = if is_wary { self.answer_random_side(attack) } else { attack };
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
            Some(Step::Attack(planned)) => {
                let attack = self.answer_side(planned);
                self.wind_up(attack);
            }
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

    pub(super) fn boxer_phase(&self) -> Option<&BoxerPhase> {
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

    pub(super) fn guard(&mut self, high: bool) {
        self.opponent.guards_high = high;
        self.opponent.guard_ticks = ticks(self.profile.guard_seconds);
    }

    pub(super) fn guard_pose(&self) -> Pose {
        if self.opponent.guards_high { Pose::GuardHigh } else { Pose::GuardLow }
    }
}
