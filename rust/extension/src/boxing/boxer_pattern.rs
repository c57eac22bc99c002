use crate::kit::prelude::*;
use arcade_rules::boxing::Pattern;

/// A sequence of moves that a boxing opponent makes between two rests.
///
/// Add it to `BoxerProfile.patterns`.
///
/// ```gdscript
/// var one_two := BoxerPattern.new()
/// one_two.steps = ["jab", "wait 0.4", "guard low", "jab"]
/// var profile := BoxerProfile.new()
/// profile.attacks = [BoxerAttack.new()]
/// profile.patterns = [one_two]
/// ```
#[kit_class(Resource)]
pub struct BoxerPattern {
    /// The name that `BoxerPhase.patterns` uses for this pattern.
    #[property(at = pattern.name)]
    pattern_name: String,
    /// The moves, in order. Each is the name of an attack, `wait` followed by a number of seconds,
    /// `guard high` or `guard low`.
    #[property(at = pattern.steps)]
    steps: Vec<String>,
    /// How often the opponent chooses this pattern, compared with the other patterns.
    #[property(at = pattern.weight, max = 100.0, unit = "x")]
    weight: f64,
    pub(super) pattern: Pattern,
}

impl Kit for BoxerPattern {}
