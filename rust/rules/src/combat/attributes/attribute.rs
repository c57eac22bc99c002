use crate::combat::{Defence, Name};
use crate::kit::{MAX_AMOUNT, Named, named_enum};
use serde::{Deserialize, Serialize};
use std::fmt;

named_enum! {
    /// The attributes that the rules read themselves.
    BuiltIn {
        MaxHealth = "max_health", MaxStamina = "max_stamina",
        Armour = "armour", HealthPerSecond = "health_per_second",
        Speed = "speed", Haste = "haste", Area = "area",
        DamageDealt = "damage_dealt", DamageTaken = "damage_taken", HealingTaken = "healing_taken",
        CriticalChance = "critical_chance", DodgeChance = "dodge_chance",
        LifeSteal = "life_steal", Thorns = "thorns",
        ExtraShots = "extra_shots", ExtraPierce = "extra_pierce",
        ExperienceReward = "experience_reward",
        Regain = "regain", ExtraRegenable = "extra_regenable",
        ComboHeat = "combo_heat", ComboSeconds = "combo_seconds",
    }
}

impl BuiltIn {
    pub(super) const COUNT: usize = Self::ALL.len();

    /// Whether its base is 0 unless a creature's `attributes` say otherwise.
    pub fn starts_at_nothing(self) -> bool {
        self.neutral() == 0.0 && !matches!(self, Self::Armour | Self::HealthPerSecond)
    }

    /// Its base where nothing gives it another.
    pub fn neutral(self) -> f64 {
        match self {
            Self::MaxHealth | Self::MaxStamina => 1.0,
            Self::Speed | Self::Haste | Self::Area => 1.0,
            Self::DamageDealt | Self::DamageTaken | Self::HealingTaken => 1.0,
            _ => 0.0,
        }
    }
}

const RESISTANCE: &str = "resistance.";

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(into = "String", from = "String")]
pub enum Attribute {
    BuiltIn(BuiltIn),
    /// To this damage type.
    Resistance(Name),
    /// One that a game has named.
    Custom(Name),
}

impl Attribute {
    /// No value is further from 0, so no product overflows.
    pub const MAX: f64 = MAX_AMOUNT as f64;

    pub fn named(name: &str) -> Self {
        match (BuiltIn::from_name(name), name.strip_prefix(RESISTANCE)) {
            (Some(built_in), _) => Self::BuiltIn(built_in),
            (_, Some(damage_type)) => Self::Resistance(damage_type.into()),
            _ => Self::Custom(name.into()),
        }
    }

    /// Whether its base is a gauge's maximum.
    pub fn is_maximum(&self) -> bool {
        matches!(self, Self::BuiltIn(BuiltIn::MaxHealth | BuiltIn::MaxStamina))
    }

    /// Whether 1 is all of it.
    pub fn is_share(&self) -> bool {
        matches!(
            self,
            Self::Resistance(_) | Self::BuiltIn(BuiltIn::CriticalChance | BuiltIn::DodgeChance)
        )
    }

    pub(super) fn limit(&self, value: f64) -> f64 {
        match self {
            // The nudge keeps 100 + 15% from being 114.
            _ if self.is_maximum() => (value * (1.0 + 1e-12)).floor().clamp(1.0, Self::MAX),
            Self::Resistance(_) => value.clamp(Defence::LOWEST_RESISTANCE, Defence::IMMUNE),
            _ if self.is_share() => value.clamp(0.0, 1.0),
            Self::BuiltIn(_) => value.clamp(0.0, Self::MAX),
            Self::Custom(_) => value.clamp(-Self::MAX, Self::MAX),
        }
    }
}

impl Default for Attribute {
    fn default() -> Self {
        Self::Custom(Name::default())
    }
}

impl fmt::Display for Attribute {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::BuiltIn(built_in) => out.write_str(built_in.name()),
            Self::Resistance(damage_type) => write!(out, "{RESISTANCE}{damage_type}"),
            Self::Custom(name) => out.write_str(name),
        }
    }
}

impl From<BuiltIn> for Attribute {
    fn from(built_in: BuiltIn) -> Self {
        Self::BuiltIn(built_in)
    }
}

impl From<String> for Attribute {
    fn from(name: String) -> Self {
        Self::named(&name)
    }
}

impl From<Attribute> for String {
    fn from(attribute: Attribute) -> Self {
        attribute.to_string()
    }
}
