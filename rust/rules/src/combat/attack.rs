//! The attacker's side of a hit: the roll, the scaling, a critical hit and `damage_dealt`.

use super::{Attribute, BuiltIn, Host, PendingHit, Sheet};
use crate::files::{Fault, check_range};
use crate::kit::binary::short;
use crate::kit::{Dice, MAX_AMOUNT};
use serde::{Deserialize, Serialize};
use smart_default::SmartDefault;

/// What an attacker adds to one hit. A status keeps it from when it was applied.
#[derive(Clone, Copy, Debug, SmartDefault, PartialEq, Serialize, Deserialize)]
pub struct Offence {
    /// From the hit's scaling.
    #[serde(with = "short")]
    pub bonus: f64,
    #[serde(with = "short")]
    pub critical_chance: f64,
    #[default(1.0)]
    #[serde(with = "short")]
    pub damage_dealt: f64,
    #[serde(with = "short")]
    pub life_steal: f64,
    #[serde(with = "short")]
    pub regain: f64,
}

impl Offence {
    pub fn of(attacker: &Sheet, scaling: &[(Attribute, f64)]) -> Self {
        let bonus =
            scaling.iter().fold(0.0, |sum, (name, factor)| sum + attacker.value(name) * factor);
        Self {
            bonus: bonus.clamp(-Attribute::MAX, Attribute::MAX),
            critical_chance: attacker.get(BuiltIn::CriticalChance),
            damage_dealt: attacker.get(BuiltIn::DamageDealt),
            life_steal: attacker.get(BuiltIn::LifeSteal),
            regain: attacker.get(BuiltIn::Regain),
        }
    }

    pub(crate) fn check(&self) -> Result<(), Fault> {
        check_range("offence.bonus", self.bonus, -Attribute::MAX, Attribute::MAX)?;
        [self.critical_chance, self.damage_dealt, self.life_steal, self.regain]
            .into_iter()
            .try_for_each(|value| check_range("offence", value, 0.0, Attribute::MAX))
    }
}

/// The two throws of a hit, each from 0 up to 1.
#[derive(Clone, Copy, Debug)]
pub struct Luck {
    range: f64,
    critical: f64,
}

impl Luck {
    const ALMOST_ONE: f64 = 1.0 - f64::EPSILON;
    pub const WORST: Self = Self { range: 0.0, critical: Self::ALMOST_ONE };
    pub const BEST: Self = Self { range: Self::ALMOST_ONE, critical: 0.0 };

    pub fn draw(dice: &mut Dice) -> Self {
        Self { range: dice.unit(), critical: dice.unit() }
    }

    /// The same roll, which no chance makes critical.
    pub fn never_critical(self) -> Self {
        Self { critical: f64::INFINITY, ..self }
    }
}

/// How the attacker's side came to its amount.
#[derive(Clone, Copy, Debug, SmartDefault, Serialize, Deserialize)]
pub struct Roll {
    #[serde(with = "short")]
    pub(super) rolled: f64,
    #[serde(with = "short")]
    pub(super) bonus: f64,
    /// Its multiplier, if a critical hit was rolled.
    pub(super) critical: Option<f64>,
    #[default(1.0)]
    #[serde(with = "short")]
    pub(super) damage_dealt: f64,
    #[default(1.0)]
    #[serde(with = "short")]
    pub(super) hurtbox: f64,
    #[serde(with = "short")]
    pub(super) amount: f64,
}

impl<H: Host> PendingHit<H> {
    /// Takes the attacker's numbers, but for those that it has kept from before.
    pub fn arm(&mut self, attacker: &Sheet) {
        if self.offence.is_none() {
            self.offence = Some(Offence::of(attacker, self.scaling()));
        }
        if self.sheet.is_none() && !self.statuses.is_empty() {
            self.sheet = Some(attacker.clone());
        }
    }

    pub fn is_critical_with(&self, luck: Luck) -> bool {
        luck.critical < self.critical_chance()
    }

    /// Whether dice have any say.
    pub(super) fn needs_luck(&self) -> bool {
        self.spread() > 0.0 || self.critical_chance() > 0.0
    }

    /// Settles its amount, which then has no range and no chance left.
    pub(super) fn roll(&mut self, luck: Luck) {
        self.roll = self.rolled_with(luck);
        self.numbers.amount = self.roll.amount;
        self.numbers.max_amount = 0;
        self.numbers.critical_chance = 0.0;
        self.numbers.critical |= self.roll.critical.is_some();
    }

    pub(super) fn rolled_with(&self, luck: Luck) -> Roll {
        let Offence { bonus, damage_dealt, .. } = self.offence.unwrap_or_default();
        let extra = (luck.range * (self.spread() + 1.0)) as i64;
        let rolled = self.numbers.amount + extra as f64;
        let total = (rolled + bonus).max(0.0);
        let is_critical = total > 0.0 && self.is_critical_with(luck);
        let critical = is_critical.then_some(self.numbers.critical_multiplier);
        let (damage_dealt, hurtbox) =
            if self.numbers.heals { (1.0, 1.0) } else { (damage_dealt, self.hurtbox_multiplier) };
        let amount = total * self.factor * critical.unwrap_or(1.0) * damage_dealt * hurtbox;
        Roll {
            rolled,
            bonus,
            critical,
            damage_dealt,
            hurtbox,
            amount: amount.min(MAX_AMOUNT as f64),
        }
    }

    fn spread(&self) -> f64 {
        (self.numbers.max_amount as f64 - self.numbers.amount).max(0.0)
    }

    fn critical_chance(&self) -> f64 {
        let of_attacker = self.offence.map_or(0.0, |offence| offence.critical_chance);
        if self.numbers.lasting { 0.0 } else { self.numbers.critical_chance + of_attacker }
    }
}
