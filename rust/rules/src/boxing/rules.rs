use crate::files::{Fault, check_range};
use serde::{Deserialize, Serialize};

/// The numbers of a match that do not depend on the opponent. `BoxingRules` documents each.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Rules {
    pub stamina: i64,
    pub hearts: i64,
    pub hearts_per_miss: i64,
    pub hearts_per_hit: i64,
    pub hearts_regained: i64,
    pub max_stars: i64,
    pub left_damage: i64,
    pub left_ticks: i64,
    pub right_damage: i64,
    pub right_ticks: i64,
    pub face_bonus: i64,
    pub uppercut_damage: i64,
    pub uppercut_ticks: i64,
    pub recovery_ticks: i64,
    pub dodge_ticks: i64,
    pub stun_ticks: i64,
    pub buffer_ticks: i64,
    pub duck_seconds: f64,
    pub quick_counter_seconds: f64,
    pub punch_points: i64,
    pub effective_points: i64,
    pub uppercut_points: i64,
    pub knockdown_points: i64,
    pub rounds: i64,
    pub round_seconds: i64,
    pub clock_speed: i64,
    pub knockout_count: i64,
    pub get_up_presses: i64,
    pub get_up_presses_step: i64,
    pub rising_stamina: Vec<i64>,
    pub knockdowns_for_tko: i64,
    pub knockdowns_by_round: bool,
    pub coach_stamina: i64,
    pub coach_seconds: f64,
}

impl Default for Rules {
    fn default() -> Self {
        Self {
            stamina: 100,
            hearts: 20,
            hearts_per_miss: 1,
            hearts_per_hit: 3,
            hearts_regained: 10,
            max_stars: 3,
            left_damage: 4,
            left_ticks: 7,
            right_damage: 5,
            right_ticks: 9,
            face_bonus: 1,
            uppercut_damage: 18,
            uppercut_ticks: 14,
            recovery_ticks: 8,
            dodge_ticks: 26,
            stun_ticks: 24,
            buffer_ticks: 8,
            duck_seconds: 0.25,
            quick_counter_seconds: 0.5,
            punch_points: 10,
            effective_points: 110,
            uppercut_points: 500,
            knockdown_points: 1000,
            rounds: 3,
            round_seconds: 180,
            clock_speed: 3,
            knockout_count: 10,
            get_up_presses: 8,
            get_up_presses_step: 4,
            rising_stamina: vec![25, 35, 50, 75, 75, 55, 45, 35, 25],
            knockdowns_for_tko: 3,
            knockdowns_by_round: false,
            coach_stamina: 25,
            coach_seconds: 2.0,
        }
    }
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
