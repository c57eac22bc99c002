//! A status's numbers, and which of two is the stronger.

use super::{ActiveTrigger, BuiltIn, Host, Modifier, Name, Offence, StoredHit, Trigger};
use crate::files::{Fault, check_range};
use crate::kit::binary::short;
use crate::kit::{named_enum, ticks};
use serde::{Deserialize, Serialize};
use smart_default::SmartDefault;

named_enum! {
    /// What applying a status again does.
    Stacking { Refresh = "refresh", Independent = "independent" }
}

#[derive(Clone, Debug, SmartDefault, PartialEq, Serialize, Deserialize)]
pub struct Status {
    pub id: Name,
    /// 0 lasts until it is removed.
    #[default(3.0)]
    #[serde(with = "short")]
    pub seconds: f64,
    /// 0 never ticks.
    #[default(1.0)]
    #[serde(with = "short")]
    pub tick_seconds: f64,
    #[default(1.0)]
    #[serde(with = "short")]
    pub speed_factor: f64,
    #[default(1.0)]
    #[serde(with = "short")]
    pub damage_taken_factor: f64,
    #[default(1)]
    pub max_stacks: i64,
    pub stacking: Stacking,
    /// That a hit leaves it.
    #[default(1.0)]
    #[serde(with = "short")]
    pub chance: f64,
    /// Counted for each stack.
    pub modifiers: Vec<Modifier>,
    pub tags: Vec<Name>,
    pub triggers: Vec<Trigger>,
    /// What each tick deals. A state keeps it beside these numbers.
    #[serde(skip)]
    pub tick: Option<StoredHit>,
}

/// A status's numbers, and the Resources in it.
#[derive(Clone)]
pub struct StatusReading<H: Host> {
    pub status: Status,
    pub tick_hit: Option<H::HitResource>,
    pub triggers: Vec<ActiveTrigger<H>>,
}

impl Status {
    pub const MAX_SECONDS: f64 = 86_400.0;
    pub const MAX_FACTOR: f64 = 100.0;
    pub const MAX_STACKS: i64 = 9999;

    /// Those with no id are told apart by their numbers, those of the tick too.
    pub fn is_like(&self, other: &Self) -> bool {
        if self.id.is_empty() { self == other } else { self.id == other.id }
    }

    /// Whether it does nothing but tick.
    pub fn only_ticks(&self) -> bool {
        !self.has_modifiers() && self.triggers.is_empty()
    }

    pub(super) fn has_modifiers(&self) -> bool {
        self.speed_factor != 1.0 || self.damage_taken_factor != 1.0 || !self.modifiers.is_empty()
    }

    /// Its two factors, which count once whatever the stacks.
    pub(super) fn factors(&self) -> [Modifier; 2] {
        [
            Modifier { factor: self.speed_factor, ..Modifier::of(BuiltIn::Speed) },
            Modifier { factor: self.damage_taken_factor, ..Modifier::of(BuiltIn::DamageTaken) },
        ]
    }

    /// Between its ticks, in ticks of the clock.
    pub(super) fn interval(&self) -> Option<i64> {
        timer(self.tick_seconds).filter(|_| self.tick.is_some())
    }

    /// What its ticks deal on average in each tick of the clock, below 0 if they heal.
    pub(super) fn tick_rate(&self, offence: &Offence) -> Option<f64> {
        let hit = self.tick.as_ref()?.hit;
        let mean = hit.amount.midpoint(hit.amount.max(hit.max_amount as f64));
        let rate = (mean + offence.bonus).max(0.0) / self.interval()? as f64;
        Some(if hit.heals { -rate } else { rate * offence.damage_dealt })
    }

    /// Whether none of the old one's factors and modifiers is stronger than its own.
    pub(super) fn outdoes(&self, old: &Self) -> bool {
        self.strengthened_by(old).has_effects_of(self)
    }

    /// With the stronger of each factor and modifier, and the tags of both.
    pub(super) fn strengthened_by(&self, old: &Self) -> Self {
        let mut merged = self.clone();
        merged.speed_factor = stronger(old.speed_factor, self.speed_factor, 1.0);
        merged.damage_taken_factor =
            stronger(old.damage_taken_factor, self.damage_taken_factor, 1.0);
        let mut unpaired = Vec::from_iter(&old.modifiers);
        for new in &mut merged.modifiers {
            let is_twin = |old: &&Modifier| old.attribute == new.attribute && old.per == new.per;
            let Some(place) = unpaired.iter().position(is_twin) else { continue };
            let old = unpaired.remove(place);
            new.add = stronger(old.add, new.add, 0.0);
            new.percent = stronger(old.percent, new.percent, 0.0);
            new.factor = stronger(old.factor, new.factor, 1.0);
        }
        merged.modifiers.extend(unpaired.into_iter().cloned());
        merged.tags.extend(old.tags.iter().filter(|tag| !self.tags.contains(tag)).cloned());
        merged
    }

    pub(super) fn take_effects_of(&mut self, other: Self) {
        self.speed_factor = other.speed_factor;
        self.damage_taken_factor = other.damage_taken_factor;
        self.modifiers = other.modifiers;
        self.tags = other.tags;
    }

    fn has_effects_of(&self, other: &Self) -> bool {
        self.factors() == other.factors() && self.modifiers == other.modifiers
    }

    pub(super) fn check(&self) -> Result<(), Fault> {
        check_range("seconds", self.seconds, 0.0, Self::MAX_SECONDS)?;
        check_range("tick_seconds", self.tick_seconds, 0.0, Self::MAX_SECONDS)?;
        check_range("speed_factor", self.speed_factor, 0.0, Self::MAX_FACTOR)?;
        check_range("damage_taken_factor", self.damage_taken_factor, 0.0, Self::MAX_FACTOR)?;
        check_range("max_stacks", self.max_stacks, 1, Self::MAX_STACKS)?;
        check_range("chance", self.chance, 0.0, 1.0)?;
        self.modifiers.iter().try_for_each(Modifier::check)?;
        self.triggers.iter().try_for_each(Trigger::check)
    }
}

/// The one that is further from `neutral`, on the side where the old one is.
pub(super) fn stronger(old: f64, new: f64, neutral: f64) -> f64 {
    if (new - old) * (old - neutral) >= 0.0 { new } else { old }
}

/// A span of 0 never ends, and any other takes a tick at least.
pub(super) fn timer(seconds: f64) -> Option<i64> {
    (seconds > 0.0).then(|| ticks(seconds).max(1))
}
