//! An opponent as data. The Resources of the same names document each field.

use super::{Interrupt, PlayerPose};
use crate::time::ticks;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(default)]
pub struct Attack {
    pub name: String,
    /// Looks decide no match, so replays leave them out.
    #[serde(skip)]
    pub tell_pose: String,
    #[serde(skip)]
    pub strike_pose: String,
    pub wind_up: f64,
    pub damage: i64,
    pub hits: i64,
    pub hit_gap: f64,
    pub dodge_left: bool,
    pub dodge_right: bool,
    pub duck: bool,
    pub block: bool,
    pub block_damage: i64,
    pub interrupt: Interrupt,
    pub opening: f64,
    pub opening_hits: i64,
    pub opens_when_blocked: bool,
}

impl Default for Attack {
    fn default() -> Self {
        Self {
            name: "jab".into(),
            tell_pose: "tell_jab".into(),
            strike_pose: "jab".into(),
            wind_up: 0.7,
            damage: 10,
            hits: 1,
            hit_gap: 0.17,
            dodge_left: true,
            dodge_right: true,
            duck: true,
            block: true,
            block_damage: 0,
            interrupt: Interrupt::Any,
            opening: 1.2,
            opening_hits: 4,
            opens_when_blocked: false,
        }
    }
}

impl Attack {
    pub const DEFENCES: [PlayerPose; 4] =
        [PlayerPose::DodgeLeft, PlayerPose::DodgeRight, PlayerPose::Duck, PlayerPose::Block];

    pub fn is_avoided_by(&self, pose: PlayerPose) -> bool {
        let works = [self.dodge_left, self.dodge_right, self.duck, self.block];
        Self::DEFENCES.into_iter().zip(works).any(|(defence, works)| works && defence == pose)
    }

    pub fn can_be_evaded(&self) -> bool {
        self.dodge_left || self.dodge_right || self.duck
    }

    pub fn wind_up_ticks(&self, speed: f64) -> i64 {
        ticks(self.wind_up / speed).max(1)
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(default)]
pub struct Pattern {
    pub name: String,
    pub weight: f64,
    /// Each is an attack's name, `wait SECONDS`, `guard high` or `guard low`.
    pub steps: Vec<String>,
}

impl Default for Pattern {
    fn default() -> Self {
        Self { name: "pattern".into(), weight: 1.0, steps: Vec::new() }
    }
}

#[derive(Clone, Copy, Debug)]
pub(super) enum Step {
    Attack(usize),
    Wait(i64),
    Guard { high: bool },
}

/// What changes once all of its conditions hold. The last phase that holds is in force.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(default)]
pub struct BoxerPhase {
    pub from_round: i64,
    pub from_clock_seconds: i64,
    pub after_knockdowns: i64,
    /// Empty allows all.
    pub patterns: Vec<String>,
    pub speed: f64,
    pub rest_scale: f64,
}

impl Default for BoxerPhase {
    fn default() -> Self {
        Self {
            from_round: 1,
            from_clock_seconds: 0,
            after_knockdowns: 0,
            patterns: Vec::new(),
            speed: 1.0,
            rest_scale: 1.0,
        }
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(default)]
pub struct Profile {
    pub attacks: Vec<Attack>,
    pub patterns: Vec<Pattern>,
    pub phases: Vec<BoxerPhase>,
    pub rest: f64,
    pub high_guard_share: f64,
    pub guard_seconds: f64,
    pub guard_follow_chance: f64,
    pub open_hit_chance: f64,
    pub guarded_hit_chance: f64,
    pub dodge_share: f64,
    pub counter_attacks: Vec<String>,
    pub counter_chance: f64,
    pub damage_taken: f64,
    pub falls_only_to_uppercuts: bool,
    pub rise_counts: Vec<i64>,
    pub interval_stamina: i64,
    pub points_target: i64,
}

impl Default for Profile {
    fn default() -> Self {
        Self {
            attacks: Vec::new(),
            patterns: Vec::new(),
            phases: Vec::new(),
            rest: 2.0,
            high_guard_share: 0.5,
            guard_seconds: 2.0,
            guard_follow_chance: 0.5,
            open_hit_chance: 0.8,
            guarded_hit_chance: 0.1,
            dodge_share: 0.2,
            counter_attacks: Vec::new(),
            counter_chance: 0.0,
            damage_taken: 1.0,
            falls_only_to_uppercuts: false,
            rise_counts: vec![3, 6],
            interval_stamina: 0,
            points_target: 5000,
        }
    }
}

impl Profile {
    pub fn sparring_partner() -> Self {
        let jab = Pattern { steps: vec!["jab".into()], ..Pattern::default() };
        Self { attacks: vec![Attack::default()], patterns: vec![jab], ..Self::default() }
    }

    pub fn attack_named(&self, name: &str) -> Option<usize> {
        self.attacks.iter().position(|attack| attack.name == name.trim())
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

    /// Each says how to mend the mistake. A match skips what it cannot understand.
    pub fn mistakes(&self) -> Vec<String> {
        let mut found = Vec::new();
        let names: Vec<&str> = self.attacks.iter().map(|attack| attack.name.as_str()).collect();
        let known = format!("Add that attack, or use one of: {}", names.join(", "));
        for (index, attack @ Attack { name, .. }) in self.attacks.iter().enumerate() {
            if !attack.can_be_evaded() && !attack.block {
                found.push(format!(
                    "No defence avoids the attack \"{name}\". Turn on Dodge Left, Dodge Right, Duck or Block."
                ));
            }
            if names[..index].contains(&name.as_str()) {
                found.push(format!("Two attacks are named \"{name}\". Rename one."));
            }
        }
        for Pattern { name, steps, .. } in &self.patterns {
            found.extend(steps.iter().filter(|step| self.step(step).is_none()).map(|step| {
                format!("The pattern \"{name}\" names the missing attack \"{step}\". {known}, wait 0.5, guard high, guard low.")
            }));
        }
        for name in self.counter_attacks.iter().filter(|name| self.attack_named(name).is_none()) {
            found.push(format!("Counter Attacks names the missing attack \"{name}\". {known}."));
        }
        for name in self.phases.iter().flat_map(|phase| &phase.patterns) {
            if !self.patterns.iter().any(|pattern| pattern.name == *name) {
                found.push(format!(
                    "A phase names the missing pattern \"{name}\". Add it to Patterns."
                ));
            }
        }
        if self.rise_counts.contains(&0) {
            found.push(
                "Rise Counts holds a 0, but nobody rises before 1. Set it to 1 or more.".into(),
            );
        }
        if !self.attacks.iter().any(Attack::can_be_evaded) {
            found.push(
                "A tired player could never recover. Add an attack that a dodge or a duck avoids."
                    .into(),
            );
        }
        found
    }
}
