use crate::named::named_enum;
use crate::{MAX_AMOUNT, share_of};
use serde::{Deserialize, Serialize};

/// The types of the kit's own hits.
pub const PHYSICAL: &str = "physical";
pub const POISON: &str = "poison";
pub const DECAY: &str = "decay";

/// The numbers of a hit. Its type and source are the game's own values, and travel beside it.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Hit {
    pub amount: i64,
    pub critical: bool,
    pub heals: bool,
    pub friendly_fire: bool,
    /// Damage over time: it ignores armour, leaves nothing regenable and starts no invulnerability.
    pub lasting: bool,
    /// For the scene to use.
    pub knock_back: f64,
    /// Healing in the same pulse of plants, which cancels part of it after the resistance.
    #[serde(skip)]
    pub relief: i64,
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
            amount,
            critical: false,
            heals: false,
            friendly_fire: false,
            lasting: false,
            knock_back: 0.0,
            relief: 0,
        }
    }

    /// Of a plant or a blast, which spare no team.
    pub fn lasting(amount: i64) -> Self {
        Self { lasting: true, friendly_fire: true, ..Self::of(amount) }
    }

    /// By a hurtbox's multiplier, or a status's stacks.
    pub fn scaled_amount(&self, factor: f64) -> i64 {
        share_of(self.amount, factor).min(MAX_AMOUNT)
    }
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
