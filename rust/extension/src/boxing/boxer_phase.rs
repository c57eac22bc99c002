use crate::kit::prelude::*;

/// How a `BoxerProfile` changes by round, by clock or after a knockdown.
///
/// A phase holds while all of its conditions do. Of several that hold, the last in the list is in force.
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
    /// The first round in which it holds.
    #[property(at = phase.from_round, min = 1, max = 15, unit = "rounds", group = "Conditions")]
    from_round: i64,
    /// The time on the round's clock from which it holds.
    #[property(at = phase.from_clock_seconds, max = 600, unit = "s")]
    from_clock_seconds: i64,
    /// How often he must have been down.
    #[property(at = phase.after_knockdowns, max = 99, unit = "knockdowns")]
    after_knockdowns: i64,
    /// The names of the patterns that he uses; empty allows all.
    #[property(at = phase.patterns, group = "Changes")]
    patterns: Vec<String>,
    /// Wind-ups run this many times as fast.
    #[property(at = phase.speed, min = 0.1, max = 5.0, unit = "x")]
    speed: f64,
    /// Rests last this many times as long.
    #[property(at = phase.rest_scale, max = 10.0, unit = "x")]
    rest_scale: f64,
    pub(super) phase: arcade_rules::boxing::BoxerPhase,
}

impl Kit for BoxerPhase {}
