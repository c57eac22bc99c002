//! An upgrade is an occasion and a bonus. They combine because one's bonus makes another's occasion.

use crate::kit::named_enum;
use smart_default::SmartDefault;
use std::iter::Sum;

named_enum! {
    /// Which strikes an upgrade counts for.
    Occasion {
        Always = "always", Finisher = "finisher", Airborne = "airborne", AfterSwap = "after_swap",
        Hot = "hot", Wounded = "wounded", Afflicted = "afflicted", Critical = "critical",
        Kill = "kill",
    }
}

named_enum! {
    Move { Swing = "swing", Finisher = "finisher", Airborne = "airborne" }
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

/// Those of several upgrades add up.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Bonus {
    /// A share of the damage.
    pub damage: f64,
    pub critical_chance: f64,
    /// A share of the damage dealt, with or without the aura.
    pub life_steal: f64,
    pub heat: f64,
    pub combo_seconds: f64,
}

impl Sum for Bonus {
    fn sum<I: Iterator<Item = Self>>(bonuses: I) -> Self {
        bonuses.fold(Self::default(), |sum, bonus| Self {
            damage: sum.damage + bonus.damage,
            critical_chance: sum.critical_chance + bonus.critical_chance,
            life_steal: sum.life_steal + bonus.life_steal,
            heat: sum.heat + bonus.heat,
            combo_seconds: sum.combo_seconds + bonus.combo_seconds,
        })
    }
}

#[derive(Clone, Debug, SmartDefault)]
pub struct Upgrade {
    pub id: String,
    #[default(1)]
    pub max_copies: i64,
    #[default(Occasion::Always)]
    pub occasion: Occasion,
    pub bonus: Bonus,
    /// Whether its strikes leave a status.
    pub afflicts: bool,
    /// Added to the wielder's maximum, and healed, as it is taken.
    pub max_health: i64,
    /// Of each wound, on top of the wielder's own share.
    pub regenable_share: f64,
}
