//! An upgrade is an occasion and a bonus. They combine because one's bonus makes another's occasion.

use crate::combat::{Attribute, BuiltIn, Modifier, Move, Name, Trigger};
use crate::files::{Fault, check_range};
use crate::kit::{MAX_AMOUNT, named_enum};
use serde::{Deserialize, Serialize};
use smart_default::SmartDefault;

named_enum! {
    /// Which strikes an upgrade counts for.
    Occasion {
        Always = "always", Finisher = "finisher", Airborne = "airborne", AfterSwap = "after_swap",
        Hot = "hot", Wounded = "wounded", Afflicted = "afflicted", Critical = "critical",
        Kill = "kill",
    }
}

/// What is known of a strike so far: `critical` after its roll, `kill` after it has landed.
#[derive(Clone, Copy, Debug, Default)]
pub struct Moment {
    pub made_as: Move,
    pub after_swap: bool,
    pub heat: f64,
    /// The wielder has health to win back.
    pub wounded: bool,
    /// The target has a status.
    pub afflicted: bool,
    pub critical: bool,
    pub kill: bool,
}

impl Occasion {
    const HOT: f64 = 0.5;

    pub fn holds(self, moment: &Moment) -> bool {
        match self {
            Self::Always => true,
            Self::Finisher => moment.made_as == Move::Finisher,
            Self::Airborne => moment.made_as == Move::Airborne,
            Self::AfterSwap => moment.after_swap,
            Self::Hot => moment.heat >= Self::HOT,
            Self::Wounded => moment.wounded,
            Self::Afflicted => moment.afflicted,
            Self::Critical => moment.critical,
            Self::Kill => moment.kill,
        }
    }
}

/// Short for the modifiers that weapons ask for most.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Bonus {
    /// A share of the damage.
    pub damage: f64,
    pub critical_chance: f64,
    /// A share of the damage dealt, with or without the aura.
    pub life_steal: f64,
    pub heat: f64,
    pub combo_seconds: f64,
}

impl Bonus {
    pub fn modifiers(&self) -> Vec<Modifier> {
        changing([
            Modifier { percent: self.damage * 100.0, ..Modifier::of(BuiltIn::DamageDealt) },
            adding(BuiltIn::CriticalChance, self.critical_chance),
            adding(BuiltIn::Regain, self.life_steal),
            adding(BuiltIn::ComboHeat, self.heat),
            adding(BuiltIn::ComboSeconds, self.combo_seconds),
        ])
    }
}

#[derive(Clone, Debug, SmartDefault, PartialEq, Serialize, Deserialize)]
pub struct Upgrade {
    pub id: Name,
    pub display_name: String,
    #[default(1)]
    pub max_copies: i64,
    /// Of the upgrades with one slot, only one is held. Empty is none.
    pub slot: Name,
    #[default(true)]
    pub offered: bool,
    #[default(Occasion::Always)]
    pub occasion: Occasion,
    pub bonus: Bonus,
    pub modifiers: Vec<Modifier>,
    pub tags: Vec<Name>,
    pub triggers: Vec<Trigger>,
    /// Whether its strikes leave a status.
    pub afflicts: bool,
    /// Added to the wielder's maximum, and healed, as it is taken.
    pub max_health: i64,
    /// Of each wound, on top of the wielder's own share.
    pub regenable_share: f64,
}

impl Upgrade {
    pub const MAX_COPIES: i64 = 99;

    /// Those that count whatever the occasion.
    pub fn wielder_modifiers(&self, with_health: bool) -> Vec<Modifier> {
        changing([
            adding(BuiltIn::MaxHealth, if with_health { self.max_health as f64 } else { 0.0 }),
            adding(BuiltIn::ExtraRegenable, self.regenable_share),
        ])
    }

    pub(super) fn check(&self) -> Result<(), Fault> {
        let Bonus { damage, critical_chance, life_steal, heat, combo_seconds } = self.bonus;
        for bonus in
            [damage, critical_chance, life_steal, heat, combo_seconds, self.regenable_share]
        {
            check_range("bonus", bonus, 0.0, 100.0)?;
        }
        check_range("max_copies", self.max_copies, 1, Self::MAX_COPIES)?;
        check_range("max_health", self.max_health, 0, MAX_AMOUNT)?;
        self.modifiers.iter().try_for_each(Modifier::check)?;
        self.triggers.iter().try_for_each(Trigger::check)
    }
}

fn adding(attribute: impl Into<Attribute>, add: f64) -> Modifier {
    Modifier { add, ..Modifier::of(attribute) }
}

fn changing<const N: usize>(modifiers: [Modifier; N]) -> Vec<Modifier> {
    modifiers.into_iter().filter(|modifier| !modifier.changes_nothing()).collect()
}
