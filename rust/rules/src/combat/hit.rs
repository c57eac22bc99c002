use super::attack::Roll;
use super::resolve::Defended;
use super::{Attribute, Host, Luck, Name, Offence, Sheet};
use crate::kit::binary::short;
use crate::kit::{MAX_AMOUNT, named_enum};
use serde::{Deserialize, Serialize};
use smart_default::SmartDefault;
use std::sync::Arc;

/// The type of a hit that names no other.
pub const PHYSICAL: Name = Name::new_inline("physical");
pub const THORNS: Name = Name::new_inline("thorns");

/// What a hit gains for each point of the attacker's attributes.
pub type Scaling = Arc<[(Attribute, f64)]>;

/// Only an attack sets off thorns and triggers.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Cause {
    Attack,
    Tick,
    Thorns,
    Trigger,
    /// What an ability deals to its user.
    SelfHit,
}

/// A hit on its way to one target.
#[derive(Clone)]
pub struct PendingHit<H: Host> {
    pub numbers: HitNumbers,
    pub damage_type: Name,
    pub scaling: Option<Scaling>,
    pub statuses: Vec<H::StatusResource>,
    pub item: Option<H::Item>,
    pub source: H::Source,
    /// None until it has been looked up.
    pub source_team: Option<i64>,
    /// The host's id of the Resource that it was read from.
    pub origin: Option<i64>,
    pub cause: Cause,
    /// Its attacker is its target.
    pub is_own: bool,
    /// Of a swing, a combo or a status's stacks.
    pub factor: f64,
    pub hurtbox_multiplier: f64,
    /// None until an attacker has armed it.
    pub offence: Option<Offence>,
    /// The attacker's, for the statuses that it leaves.
    pub sheet: Option<Sheet>,
    /// Without this, the target's dice decide.
    pub luck: Option<Luck>,
    pub(super) roll: Roll,
    pub(super) defended: Defended,
}

impl<H: Host> PendingHit<H> {
    pub fn new(numbers: HitNumbers, damage_type: Name, source: H::Source) -> Self {
        Self {
            numbers,
            damage_type,
            scaling: None,
            statuses: Vec::new(),
            item: None,
            source,
            source_team: None,
            origin: None,
            cause: Cause::Attack,
            is_own: false,
            factor: 1.0,
            hurtbox_multiplier: 1.0,
            offence: None,
            sheet: None,
            luck: None,
            roll: Roll::default(),
            defended: Defended::default(),
        }
    }

    pub fn scaling(&self) -> &[(Attribute, f64)] {
        self.scaling.as_deref().unwrap_or_default()
    }
}

/// What a hit that was not refused came to.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct HitResult {
    /// What got past the shield. It may be more than there was to lose.
    pub damage: i64,
    /// By the shield.
    pub absorbed: i64,
    pub lost: i64,
    pub healed: i64,
    pub killed: bool,
    /// What the kill is worth.
    pub experience: i64,
}

/// The part of a hit that can be saved and compared.
#[derive(Clone, Copy, Debug, SmartDefault, PartialEq, Serialize, Deserialize)]
pub struct HitNumbers {
    /// Exact, so that it is rounded only once, as it lands.
    #[default(10.0)]
    #[serde(with = "short")]
    pub amount: f64,
    /// Above `amount`, it is rolled from that to this.
    pub max_amount: i64,
    #[serde(with = "short")]
    pub critical_chance: f64,
    #[default(2.0)]
    #[serde(with = "short")]
    pub critical_multiplier: f64,
    /// A label, which a rolled critical hit also gets.
    pub critical: bool,
    pub heals: bool,
    pub friendly_fire: bool,
    /// Damage over time: it ignores armour and the invulnerability that follows a hit, starts none,
    /// and leaves nothing regenable.
    pub lasting: bool,
    #[serde(with = "short")]
    pub knock_back: f64,
    /// Healing in the same pulse of plants, which cancels part of it after the resistance.
    #[serde(skip)]
    pub healing_offset: f64,
    /// It was given with a fraction, as damage for one frame is.
    #[serde(skip)]
    pub is_fractional: bool,
}

impl HitNumbers {
    pub const MAX_KNOCK_BACK: f64 = 100_000.0;
    pub const MAX_CRITICAL_MULTIPLIER: f64 = 100.0;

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

named_enum! {
    /// Nobody hears of `Remote`, for the hit is a server's to deal.
    Refusal {
        Dead = "dead", Invulnerable = "invulnerable", Team = "team", Unhealable = "unhealable",
        Dodged = "dodged", Filtered = "filtered", Remote = "remote",
    }
}

impl Refusal {
    /// Whether the swing is used up for this target. After any other, it may yet land.
    pub fn is_final(self) -> bool {
        matches!(self, Self::Dodged | Self::Filtered)
    }
}
