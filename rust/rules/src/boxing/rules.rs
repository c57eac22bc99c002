use crate::files::{Fault, check_range};
use serde::{Deserialize, Serialize};
use smart_default::SmartDefault;

/// The numbers of a match that do not depend on the opponent. `BoxingRules` documents each.
#[derive(Clone, Debug, SmartDefault, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Rules {
    #[default(100)]
    pub stamina: i64,
    #[default(20)]
    pub hearts: i64,
    #[default(1)]
    pub hearts_per_miss: i64,
    #[default(3)]
    pub hearts_per_hit: i64,
    #[default(10)]
    pub hearts_regained: i64,
    #[default(3)]
    pub max_stars: i64,
    #[default(4)]
    pub left_damage: i64,
    #[default(7)]
    pub left_ticks: i64,
    #[default(5)]
    pub right_damage: i64,
    #[default(9)]
    pub right_ticks: i64,
    #[default(1)]
    pub face_bonus: i64,
    #[default(18)]
    pub uppercut_damage: i64,
    #[default(14)]
    pub uppercut_ticks: i64,
    #[default(8)]
    pub recovery_ticks: i64,
    #[default(26)]
    pub dodge_ticks: i64,
    #[default(24)]
    pub stun_ticks: i64,
    #[default(8)]
    pub buffer_ticks: i64,
    #[default(0.25)]
    pub duck_seconds: f64,
    #[default(0.5)]
    pub quick_counter_seconds: f64,
    #[default(10)]
    pub punch_points: i64,
    #[default(110)]
    pub effective_points: i64,
    #[default(500)]
    pub uppercut_points: i64,
    #[default(1000)]
    pub knockdown_points: i64,
    #[default(3)]
    pub rounds: i64,
    #[default(180)]
    pub round_seconds: i64,
    #[default(3)]
    pub clock_speed: i64,
    #[default(10)]
    pub knockout_count: i64,
    #[default(8)]
    pub get_up_presses: i64,
    #[default(4)]
    pub get_up_presses_step: i64,
    #[default(vec![25, 35, 50, 75, 75, 55, 45, 35, 25])]
    pub rising_stamina: Vec<i64>,
    #[default(3)]
    pub knockdowns_for_tko: i64,
    pub knockdowns_by_round: bool,
    #[default(25)]
    pub coach_stamina: i64,
    #[default(2.0)]
    pub coach_seconds: f64,
    pub headgear: bool,
    #[default(0.5)]
    pub headgear_damage: f64,
}

impl Rules {
    /// Refuses the numbers with which a match might never end.
    pub(super) fn check_ends(&self) -> Result<(), Fault> {
        check_range("rounds", self.rounds, 1, 15)?;
        check_range("round_seconds", self.round_seconds, 1, 600)?;
        check_range("clock_speed", self.clock_speed, 1, 60)?;
        check_range("coach_seconds", self.coach_seconds, 0.0, 10.0)?;
        check_range("knockout_count", self.knockout_count, 2, 30)?;
        check_range("knockdowns_for_tko", self.knockdowns_for_tko, 1, 99)
    }

    /// What the player feels of a blow.
    pub(super) fn cushioned(&self, damage: i64) -> i64 {
        if self.headgear { (damage as f64 * self.headgear_damage).round() as i64 } else { damage }
    }

    /// The counts at which a boxer rises with the most stamina.
    pub(super) fn best_rising_counts(&self) -> Vec<i64> {
        let stamina_at = |count: i64| nth_or_last(&self.rising_stamina, count);
        let counts = 1..self.knockout_count;
        let most = counts.clone().map(stamina_at).max();
        counts.filter(|&count| Some(stamina_at(count)) == most).collect()
    }

    /// One long round in real time, in which nobody tires or is worn down.
    pub fn for_practice(self) -> Self {
        Self {
            stamina: 9999,
            rising_stamina: vec![9999],
            hearts_per_miss: 0,
            hearts_per_hit: 0,
            rounds: 1,
            round_seconds: 180,
            clock_speed: 1,
            knockdowns_for_tko: 99,
            ..self
        }
    }

    /// It says how to mend the mistake.
    pub fn mistake(&self) -> Option<&'static str> {
        let advice =
            "Rising Stamina holds a 0, but a boxer rises with at least 1. Set it to 1 or more.";
        self.rising_stamina.contains(&0).then_some(advice)
    }
}

/// The `number`th entry, from 1; the last entry stands for all later ones.
pub(super) fn nth_or_last(list: &[i64], number: i64) -> Option<i64> {
    list.get((number - 1).max(0) as usize).or(list.last()).copied()
}
