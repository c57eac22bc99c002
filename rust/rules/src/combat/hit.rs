use super::Host;
use crate::kit::{MAX_AMOUNT, named_enum};
use serde::{Deserialize, Serialize};
use smart_default::SmartDefault;

/// The type of a hit that names no other.
pub const PHYSICAL: &str = "physical";

/// A hit on its way to one target.
#[derive(Clone)]
pub struct PendingHit<H: Host> {
    pub numbers: HitNumbers,
    pub damage_type: H::DamageType,
    pub statuses: Vec<H::StatusResource>,
    pub source: H::Source,
    /// None until it has been looked up.
    pub source_team: Option<i64>,
    /// The host's id of the Resource that it was read from.
    pub origin: Option<i64>,
}

impl<H: Host> PendingHit<H> {
    pub fn new(numbers: HitNumbers, damage_type: H::DamageType, source: H::Source) -> Self {
        Self { numbers, damage_type, statuses: Vec::new(), source, source_team: None, origin: None }
    }

    /// By a hurtbox's multiplier, or a status's stacks.
    pub fn scale(&mut self, factor: f64) {
        self.numbers.amount = (self.numbers.amount * factor).min(MAX_AMOUNT as f64);
    }
}

/// What a hit that was not refused came to.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct HitResult {
    /// What got past the shield. It may be more than there was to lose.
    pub damage: i64,
    pub lost: i64,
    pub healed: i64,
    pub killed: bool,
}

/// The part of a hit that can be saved and compared.
#[derive(Clone, Copy, Debug, SmartDefault, PartialEq, Serialize, Deserialize)]
pub struct HitNumbers {
    /// Exact, so that it is rounded only once, as it lands.
    #[default(10.0)]
    pub amount: f64,
    pub critical: bool,
    pub heals: bool,
    pub friendly_fire: bool,
    /// Damage over time: it ignores armour and the invulnerability that follows a hit, starts none,
    /// and leaves nothing regenable.
    pub lasting: bool,
    /// For the scene to use.
    pub knock_back: f64,
    /// Healing in the same pulse of plants, which cancels part of it after the resistance.
    #[serde(skip)]
    pub healing_offset: i64,
    /// It was given with a fraction, as damage for one frame is.
    #[serde(skip)]
    pub is_fractional: bool,
}

impl HitNumbers {
    pub const MAX_KNOCK_BACK: f64 = 100_000.0;

    pub fn of(amount: i64) -> Self {
        Self { amount: amount as f64, ..Self::default() }
    }

    /// Of a plant or a blast: it is lasting, and spares no team.
    pub fn hazard(amount: i64) -> Self {
        Self { lasting: true, friendly_fire: true, ..Self::of(amount) }
    }

    pub fn exactly(amount: f64) -> Self {
        let amount = amount.min(MAX_AMOUNT as f64);
        Self { amount, is_fractional: amount.fract() != 0.0, ..Self::default() }
    }

    /// What a script sees.
    pub fn whole_amount(&self) -> i64 {
        whole_points(self.amount)
    }

    /// What a filter has made of it. The filter saw whole points, which must not cost the fraction.
    pub fn filtered(self, changed: Self) -> Self {
        let amount = if changed.whole_amount() == self.whole_amount() {
            self.amount
        } else if self.carries_fractions() && self.amount > 0.0 {
            changed.amount * self.amount.min(1.0)
        } else {
            changed.amount
        };
        Self {
            amount,
            healing_offset: self.healing_offset,
            is_fractional: self.is_fractional,
            ..changed
        }
    }

    /// Any other hit is rounded, and takes at least 1.
    pub(super) fn carries_fractions(&self) -> bool {
        self.lasting || self.is_fractional
    }
}

/// Rounded down, but never from something to nothing. The nudge keeps 0.29 of 100 from being 28.
pub(super) fn whole_points(amount: f64) -> i64 {
    if amount > 0.0 { ((amount + 1e-9) as i64).max(1) } else { 0 }
}

/// Its resistances are looked up by the caller, who knows a hit's type.
#[derive(Clone, Copy, Debug, SmartDefault, PartialEq)]
pub struct Defence {
    pub armour: i64,
    pub health_per_second: f64,
    #[default(true)]
    pub killable: bool,
    #[default(true)]
    pub healable: bool,
}

impl Defence {
    pub const LOWEST_RESISTANCE: f64 = -100.0;
    pub const IMMUNE: f64 = 1.0;
}

named_enum! {
    Refusal {
        Dead = "dead", Invulnerable = "invulnerable", Team = "team", Unhealable = "unhealable",
    }
}
