use crate::kit::prelude::*;
use arcade_rules::boxing::Rules;

/// The settings of a `BoxingMatch` that are the same for every opponent, such as punch damage,
/// timing and rounds.
///
/// Assign it to `BoxingMatch.rules`. A tick is 1/60 second.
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
    /// The stamina that both boxers start with. A boxer is knocked down at 0.
    #[property(at = rules.stamina, min = 1, max = 9999, unit = "sp", group = "Condition")]
    stamina: i64,
    /// The hearts that the player has at the start of each round, and after getting up. At 0 the
    /// player is tired, and cannot punch.
    #[property(at = rules.hearts, min = 1, max = 99, unit = "hearts")]
    hearts: i64,
    /// The hearts that the player loses when a punch is blocked or dodged.
    #[property(at = rules.hearts_per_miss, max = 99, unit = "hearts")]
    hearts_per_miss: i64,
    /// The hearts that the player loses when hit.
    #[property(at = rules.hearts_per_hit, max = 99, unit = "hearts")]
    hearts_per_hit: i64,
    /// The hearts that a tired player regains by dodging or ducking an attack.
    #[property(at = rules.hearts_regained, min = 1, max = 99, unit = "hearts")]
    hearts_regained: i64,
    /// The most stars that the player can have. Each uppercut costs one.
    #[property(at = rules.max_stars, max = 9, unit = "stars")]
    max_stars: i64,
    /// If `true`, the player takes less damage; see `headgear_damage`. A `BoxingCareer` then
    /// records no best time.
    #[property(at = rules.headgear)]
    headgear: bool,
    /// Multiplies the damage that the player takes while `headgear` is `true`.
    #[property(at = rules.headgear_damage, max = 1.0, unit = "x")]
    headgear_damage: f64,
    /// The damage of a left punch to the body.
    #[property(at = rules.left_damage, min = 1, max = 9999, unit = "sp", group = "Punches")]
    left_damage: i64,
    /// The time from pressing a left punch until it lands.
    #[property(at = rules.left_ticks, min = 1, max = 60, unit = "ticks")]
    left_ticks: i64,
    /// The damage of a right punch to the body.
    #[property(at = rules.right_damage, min = 1, max = 9999, unit = "sp")]
    right_damage: i64,
    /// The time from pressing a right punch until it lands.
    #[property(at = rules.right_ticks, min = 1, max = 60, unit = "ticks")]
    right_ticks: i64,
    /// The extra damage of a left or right punch to the face.
    #[property(at = rules.face_bonus, max = 9999, unit = "sp")]
    face_bonus: i64,
    /// The damage of an uppercut, which costs one star.
    #[property(at = rules.uppercut_damage, min = 1, max = 9999, unit = "sp")]
    uppercut_damage: i64,
    /// The time from pressing an uppercut until it lands.
    #[property(at = rules.uppercut_ticks, min = 1, max = 60, unit = "ticks")]
    uppercut_ticks: i64,
    /// The time after a punch lands until the player can move again.
    #[property(at = rules.recovery_ticks, min = 1, max = 60, unit = "ticks")]
    recovery_ticks: i64,
    /// How long a dodge or a duck protects the player. A higher value forgives earlier dodges.
    #[property(at = rules.dodge_ticks, min = 1, max = 100, unit = "ticks", group = "Timing")]
    dodge_ticks: i64,
    /// How long the player cannot move after being hit.
    #[property(at = rules.stun_ticks, min = 1, max = 100, unit = "ticks")]
    stun_ticks: i64,
    /// The input buffer. A move that is pressed up to this long before the player can move is made
    /// as soon as possible.
    #[property(at = rules.buffer_ticks, max = 60, unit = "ticks")]
    buffer_ticks: i64,
    /// Pressing block twice within this time makes the player duck.
    #[property(at = rules.duck_seconds, max = 2.0, unit = "s")]
    duck_seconds: f64,
    /// A punch that lands within this time after an opening starts is a quick counter. It earns a
    /// star, and allows all of the attack's `BoxerAttack.opening_hits`.
    #[property(at = rules.quick_counter_seconds, max = 5.0, unit = "s")]
    quick_counter_seconds: f64,
    /// The points for landing a normal punch.
    #[property(at = rules.punch_points, max = 99_999, unit = "points", group = "Points")]
    punch_points: i64,
    /// The points for a quick counter, or for a punch that interrupts a wind-up.
    #[property(at = rules.effective_points, max = 99_999, unit = "points")]
    effective_points: i64,
    /// The points for landing an uppercut.
    #[property(at = rules.uppercut_points, max = 99_999, unit = "points")]
    uppercut_points: i64,
    /// The points for knocking the opponent down.
    #[property(at = rules.knockdown_points, max = 99_999, unit = "points")]
    knockdown_points: i64,
    /// The number of rounds. After the last one, the points decide the winner.
    #[property(at = rules.rounds, min = 1, max = 15, unit = "rounds", group = "Rounds")]
    rounds: i64,
    /// The length of a round on the match's clock.
    #[property(at = rules.round_seconds, min = 1, max = 600, unit = "s")]
    round_seconds: i64,
    /// The number of seconds that the match's clock counts in one real second.
    #[property(at = rules.clock_speed, min = 1, max = 60, unit = "x")]
    clock_speed: i64,
    /// The most stamina that the player can regain between two rounds by holding `"coach"`.
    #[property(at = rules.coach_stamina, max = 9999, unit = "sp")]
    coach_stamina: i64,
    /// How long the player must hold `"coach"` to regain all of `coach_stamina`.
    #[property(at = rules.coach_seconds, max = 10.0, unit = "s")]
    coach_seconds: f64,
    /// The referee's count at which a boxer who is down loses by knockout. The referee counts once
    /// per second.
    #[property(at = rules.knockout_count, min = 2, max = 30, unit = "counts", group = "Knockdowns")]
    knockout_count: i64,
    /// The presses that the player needs to get up after the first knockdown.
    #[property(at = rules.get_up_presses, min = 1, max = 99, unit = "presses")]
    get_up_presses: i64,
    /// The extra presses that the player needs after each further knockdown.
    #[property(at = rules.get_up_presses_step, max = 99, unit = "presses")]
    get_up_presses_step: i64,
    /// The stamina that a boxer has after getting up at a count of 1, 2, and so on. The last entry
    /// is used for all later counts.
    #[property(at = rules.rising_stamina, unit = "sp")]
    rising_stamina: Vec<i64>,
    /// The number of knockdowns at which a boxer loses by technical knockout (TKO).
    #[property(at = rules.knockdowns_for_tko, min = 1, max = 99, unit = "knockdowns")]
    knockdowns_for_tko: i64,
    /// If `true`, only the knockdowns in the current round count towards `knockdowns_for_tko`.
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
