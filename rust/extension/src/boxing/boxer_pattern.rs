use crate::kit::prelude::*;
use arcade_rules::boxing::Pattern;

/// A run of moves that a `BoxerProfile` makes between two rests.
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
    /// What phases call it.
    #[property(at = pattern.name)]
    pattern_name: String,
    /// Each is the name of an attack, `wait` and seconds, `guard high` or `guard low`.
    #[property(at = pattern.steps)]
    steps: Vec<String>,
    /// How often he picks it, against his other patterns.
    #[property(at = pattern.weight, max = 100.0, unit = "x")]
    weight: f64,
    pub(super) pattern: Pattern,
}

impl Kit for BoxerPattern {}
