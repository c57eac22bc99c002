use crate::kit::MAX_AMOUNT;
use crate::kit::named::named_enum;
use serde::{Deserialize, Serialize};

/// The types of the kit's own hits.
pub const PHYSICAL: &str = "physical";
pub const POISON: &str = "poison";
pub const DECAY: &str = "decay";

/// The numbers of a hit. Its type and source are the game's own values, and travel beside it.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Hit {
    /// Exact, so that it is rounded only once, as it lands.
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
    pub relief: i64,
    /// It was given with a fraction, as damage for one frame is.
    #[serde(skip)]
    pub is_fractional: bool,
}

impl Default for Hit {
    fn default() -> Self {
        Self::of(10)
    }
}

impl Hit {
    pub const MAX_KNOCK_BACK: f64 = 100_000.0;

    pub fn of(amount: i64) -> Self {
        Self {
            amount: amount as f64,
            critical: false,
            heals: false,
            friendly_fire: false,
            lasting: false,
            knock_back: 0.0,
            relief: 0,
            is_fractional: false,
        }
    }

    /// Of a plant or a blast, which spare no team.
    pub fn lasting(amount: i64) -> Self {
        Self { lasting: true, friendly_fire: true, ..Self::of(amount) }
    }

    pub fn exactly(amount: f64) -> Self {
        let amount = amount.min(MAX_AMOUNT as f64);
        Self { amount, is_fractional: amount.fract() != 0.0, ..Self::default() }
    }

    /// By a hurtbox's multiplier, or a status's stacks.
    pub fn scaled(self, factor: f64) -> Self {
        Self { amount: (self.amount * factor).min(MAX_AMOUNT as f64), ..self }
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
        Self { amount, relief: self.relief, is_fractional: self.is_fractional, ..changed }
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
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Defence {
    pub armour: i64,
    pub health_per_second: f64,
    pub killable: bool,
    pub healable: bool,
}

impl Defence {
    pub const LOWEST_RESISTANCE: f64 = -100.0;
    pub const IMMUNE: f64 = 1.0;
}

impl Default for Defence {
    fn default() -> Self {
        Self { armour: 0, health_per_second: 0.0, killable: true, healable: true }
    }
}

named_enum! {
    Refusal {
        Dead = "dead", Invulnerable = "invulnerable", Team = "team", Unhealable = "unhealable",
    }
}
