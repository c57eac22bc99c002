use crate::kit::prelude::*;
use arcade_rules::boxing::Rules;

/// The numbers of a `BoxingMatch` that do not depend on the opponent.
///
/// A tick is 1/60 s.
///
/// ```gdscript
/// var rules := BoxingRules.new()
/// rules.hearts = 10
/// var boxing := BoxingMatch.new()
/// boxing.rules = rules
/// add_child(boxing)
/// print(boxing.hearts)  # 10
/// ```
#[kit_class(Resource)]
pub struct BoxingRules {
    /// What both boxers start with. At 0 a boxer goes down.
    #[property(at = rules.stamina, min = 1, max = 9999, unit = "sp", group = "Condition")]
    stamina: i64,
    /// At the start of each round, and on getting up. At 0 the player is tired.
    #[property(at = rules.hearts, min = 1, max = 99, unit = "hearts")]
    hearts: i64,
    /// Lost when a punch is blocked or dodged.
    #[property(at = rules.hearts_per_miss, max = 99, unit = "hearts")]
    hearts_per_miss: i64,
    /// Lost when the player is hit.
    #[property(at = rules.hearts_per_hit, max = 99, unit = "hearts")]
    hearts_per_hit: i64,
    /// Won back by dodging or ducking an attack while tired.
    #[property(at = rules.hearts_regained, min = 1, max = 99, unit = "hearts")]
    hearts_regained: i64,
    /// The most stars that the player can hold.
    #[property(at = rules.max_stars, max = 9, unit = "stars")]
    max_stars: i64,
    /// On, the player takes less damage, and a `BoxingCareer` keeps no best time.
    #[property(at = rules.headgear)]
    headgear: bool,
    /// What the damage to a player in headgear is multiplied by.
    #[property(at = rules.headgear_damage, max = 1.0, unit = "x")]
    headgear_damage: f64,
    /// Of a left punch to the body.
    #[property(at = rules.left_damage, min = 1, max = 9999, unit = "sp", group = "Punches")]
    left_damage: i64,
    /// From pressing a left punch to its landing.
    #[property(at = rules.left_ticks, min = 1, max = 60, unit = "ticks")]
    left_ticks: i64,
    /// Of a right punch to the body.
    #[property(at = rules.right_damage, min = 1, max = 9999, unit = "sp")]
    right_damage: i64,
    /// From pressing a right punch to its landing.
    #[property(at = rules.right_ticks, min = 1, max = 60, unit = "ticks")]
    right_ticks: i64,
    /// Added to a punch to the face.
    #[property(at = rules.face_bonus, max = 9999, unit = "sp")]
    face_bonus: i64,
    /// Of an uppercut, which spends a star.
    #[property(at = rules.uppercut_damage, min = 1, max = 9999, unit = "sp")]
    uppercut_damage: i64,
    /// From pressing an uppercut to its landing.
    #[property(at = rules.uppercut_ticks, min = 1, max = 60, unit = "ticks")]
    uppercut_ticks: i64,
    /// From a punch landing to the next move.
    #[property(at = rules.recovery_ticks, min = 1, max = 60, unit = "ticks")]
    recovery_ticks: i64,
    /// How long a dodge or a duck protects. Raising it forgives early dodges.
    #[property(at = rules.dodge_ticks, min = 1, max = 100, unit = "ticks", group = "Timing")]
    dodge_ticks: i64,
    /// How long a hit leaves the player helpless.
    #[property(at = rules.stun_ticks, min = 1, max = 100, unit = "ticks")]
    stun_ticks: i64,
    /// A move pressed up to this early is kept until it can be made.
    #[property(at = rules.buffer_ticks, max = 60, unit = "ticks")]
    buffer_ticks: i64,
    /// Two blocks within this time make a duck.
    #[property(at = rules.duck_seconds, max = 2.0, unit = "s")]
    duck_seconds: f64,
    /// A counter that lands within this time of the startled face earns a star and every hit.
    #[property(at = rules.quick_counter_seconds, max = 5.0, unit = "s")]
    quick_counter_seconds: f64,
    /// For a plain punch.
    #[property(at = rules.punch_points, max = 99_999, unit = "points", group = "Points")]
    punch_points: i64,
    /// For a quick counter, or a punch that interrupts a wind-up.
    #[property(at = rules.effective_points, max = 99_999, unit = "points")]
    effective_points: i64,
    /// For an uppercut.
    #[property(at = rules.uppercut_points, max = 99_999, unit = "points")]
    uppercut_points: i64,
    /// For a knockdown.
    #[property(at = rules.knockdown_points, max = 99_999, unit = "points")]
    knockdown_points: i64,
    /// After the last, points decide.
    #[property(at = rules.rounds, min = 1, max = 15, unit = "rounds", group = "Rounds")]
    rounds: i64,
    /// The length of a round on the clock.
    #[property(at = rules.round_seconds, min = 1, max = 600, unit = "s")]
    round_seconds: i64,
    /// How many seconds the clock counts in a real one.
    #[property(at = rules.clock_speed, min = 1, max = 60, unit = "x")]
    clock_speed: i64,
    /// The most that the coach gives between two rounds.
    #[property(at = rules.coach_stamina, max = 9999, unit = "sp")]
    coach_stamina: i64,
    /// How long the coach takes to give it.
    #[property(at = rules.coach_seconds, max = 10.0, unit = "s")]
    coach_seconds: f64,
    /// The count that is a knockout. The referee counts once a second.
    #[property(at = rules.knockout_count, min = 2, max = 30, unit = "counts", group = "Knockdowns")]
    knockout_count: i64,
    /// What the player needs to get up the first time.
    #[property(at = rules.get_up_presses, min = 1, max = 99, unit = "presses")]
    get_up_presses: i64,
    /// How many more he needs each further time.
    #[property(at = rules.get_up_presses_step, max = 99, unit = "presses")]
    get_up_presses_step: i64,
    /// Stamina on rising at a count of 1, 2 and so on. The last entry stands for all later counts.
    #[property(at = rules.rising_stamina, unit = "sp")]
    rising_stamina: Vec<i64>,
    /// The knockdown that ends the match.
    #[property(at = rules.knockdowns_for_tko, min = 1, max = 99, unit = "knockdowns")]
    knockdowns_for_tko: i64,
    /// On, the knockdowns towards a TKO start from 0 in each round.
    #[property(at = rules.knockdowns_by_round)]
    knockdowns_by_round: bool,
    pub(super) rules: Rules,
}

impl Kit for BoxingRules {}

impl BoxingRules {
    pub(super) fn or_default(rules: Option<&Gd<Self>>) -> Rules {
        rules.map(|rules| rules.bind().rules.clone()).unwrap_or_default()
    }
}
