//! An opponent as data. The Resources of the same names document each field.

use super::Attack;
use crate::kit::ticks;
use serde::{Deserialize, Serialize};
use smart_default::SmartDefault;

#[derive(Clone, Debug, SmartDefault, Serialize, Deserialize)]
#[serde(default)]
pub struct Pattern {
    #[default("pattern")]
    pub name: String,
    #[default(1.0)]
    pub weight: f64,
    /// Each is an attack's name, `wait SECONDS`, `guard high` or `guard low`.
    pub steps: Vec<String>,
}

#[derive(Clone, Copy, Debug)]
pub(super) enum Step {
    Attack(usize),
    Wait(i64),
    Guard { high: bool },
}

/// What changes once all of its conditions hold. The last phase that holds is in force.
#[derive(Clone, Debug, SmartDefault, Serialize, Deserialize)]
#[serde(default)]
pub struct BoxerPhase {
    #[default(1)]
    pub from_round: i64,
    pub from_clock_seconds: i64,
    pub after_knockdowns: i64,
    /// Empty allows all.
    pub patterns: Vec<String>,
    #[default(1.0)]
    pub speed: f64,
    #[default(1.0)]
    pub rest_scale: f64,
}

#[derive(Clone, Debug, SmartDefault, Serialize, Deserialize)]
#[serde(default)]
pub struct Profile {
    pub attacks: Vec<Attack>,
    pub patterns: Vec<Pattern>,
    pub phases: Vec<BoxerPhase>,
    #[default(2.0)]
    pub rest: f64,
    #[default(0.5)]
    pub high_guard_share: f64,
    #[default(2.0)]
    pub guard_seconds: f64,
    #[default(0.5)]
    pub guard_follow_chance: f64,
    #[default(0.8)]
    pub open_hit_chance: f64,
    #[default(0.1)]
    pub guarded_hit_chance: f64,
    #[default(0.2)]
    pub dodge_share: f64,
    pub counter_attacks: Vec<String>,
    pub counter_chance: f64,
    pub side_dodges: i64,
    pub side_answers: Vec<String>,
    pub side_pressure: i64,
    #[default(1.0)]
    pub wrong_side_damage: f64,
    pub beat_dodges: i64,
    #[default(1.0)]
    pub damage_taken: f64,
    pub falls_only_to_uppercuts: bool,
    pub secret_limit: i64,
    #[default(vec![3, 6])]
    pub rise_counts: Vec<i64>,
    pub interval_stamina: i64,
    #[default(5000)]
    pub points_target: i64,
}

impl Profile {
    pub fn sparring_partner() -> Self {
        let jab = Pattern { steps: vec!["jab".into()], ..Pattern::default() };
        Self { attacks: vec![Attack::default()], patterns: vec![jab], ..Self::default() }
    }

    pub fn attack_named(&self, name: &str) -> Option<usize> {
        self.attacks.iter().position(|attack| attack.name == name.trim())
    }

    pub(super) fn attacks_named(&self, names: &[String]) -> Vec<usize> {
        names.iter().filter_map(|name| self.attack_named(name)).collect()
    }

    pub(super) fn step(&self, text: &str) -> Option<Step> {
        if let Some(attack) = self.attack_named(text) {
            return Some(Step::Attack(attack));
        }
        match text.split_whitespace().collect::<Vec<_>>()[..] {
            ["guard", height @ ("high" | "low")] => Some(Step::Guard { high: height == "high" }),
            ["wait", seconds] => {
                seconds.parse().ok().filter(|seconds| *seconds >= 0.0).map(ticks).map(Step::Wait)
            }
            _ => None,
        }
    }

    /// The shortest wind-up that any phase gives this attack, in ticks.
    pub fn quickest_wind_up(&self, attack: &Attack) -> i64 {
        attack.wind_up_ticks(self.phases.iter().map(|phase| phase.speed).fold(1.0, f64::max))
    }

    /// A partner who throws one attack over and over, and lets every punch land in between.
    pub fn for_practice(&self, attack: usize) -> Self {
        let steps = vec![self.attacks[attack].name.clone()];
        Self {
            attacks: self.attacks.clone(),
            patterns: vec![Pattern { steps, ..Pattern::default() }],
            rest: 1.5,
            open_hit_chance: 1.0,
            guarded_hit_chance: 1.0,
            rise_counts: vec![2],
            ..Self::default()
        }
    }

    /// Takes each attack's looks from the attack of the same name in `model`.
    pub fn dressed_like(mut self, model: &Self) -> Self {
        for attack in &mut self.attacks {
            if let Some(index) = model.attack_named(&attack.name) {
                attack.looks = model.attacks[index].looks.clone();
            }
        }
        self
    }
}
