use crate::kit::prelude::*;

/// A change in a boxing opponent's behaviour from a certain round, time or number of knockdowns.
///
/// Add it to `BoxerProfile.phases`. A phase applies while all of its conditions are met. If several
/// phases qualify, only the last one in the list applies.
///
/// ```gdscript
/// var angry := BoxerPhase.new()
/// angry.after_knockdowns = 1
/// angry.speed = 1.2
/// var profile := BoxerProfile.new()
/// profile.phases = [angry]
/// ```
#[kit_class(Resource)]
pub struct BoxerPhase {
    /// The first round in which the phase applies.
    #[property(at = phase.from_round, min = 1, max = 15, unit = "rounds", group = "Conditions")]
    from_round: i64,
    /// The time on the round's clock from which the phase applies.
    #[property(at = phase.from_clock_seconds, max = 600, unit = "s")]
    from_clock_seconds: i64,
    /// The number of times that the opponent must have been knocked down before the phase applies.
    #[property(at = phase.after_knockdowns, max = 99, unit = "knockdowns")]
    after_knockdowns: i64,
    /// The names of the patterns that the opponent uses in this phase. If empty, all patterns are
    /// used.
    #[property(at = phase.patterns, group = "Changes")]
    patterns: Vec<String>,
    /// Multiplies the speed of wind-ups. With 2, they take half the time.
    #[property(at = phase.speed, min = 0.1, max = 5.0, unit = "x")]
    speed: f64,
    /// Multiplies `BoxerProfile.rest`, the time between patterns.
    #[property(at = phase.rest_scale, max = 10.0, unit = "x")]
    rest_scale: f64,
    pub(super) phase: arcade_rules::boxing::BoxerPhase,
}

impl Kit for BoxerPhase {}
