use super::{BuiltIn, Name};

/// What many creatures may share. Its numbers are the bases of their attributes.
#[derive(Clone, Debug, PartialEq)]
pub struct Defence {
    pub armour: i64,
    pub health_per_second: f64,
    pub killable: bool,
    pub healable: bool,
    /// By damage type, the share that is removed.
    pub resistances: Vec<(Name, f64)>,
    /// No status with one of these takes hold.
    pub immune_tags: Vec<Name>,
}

impl Defence {
    pub const LOWEST_RESISTANCE: f64 = -100.0;
    pub const IMMUNE: f64 = 1.0;
    pub const NONE: Self = Self {
        armour: 0,
        health_per_second: 0.0,
        killable: true,
        healable: true,
        resistances: Vec::new(),
        immune_tags: Vec::new(),
    };

    pub(super) fn resistance(&self, damage_type: &Name) -> f64 {
        let found = self.resistances.iter().find(|(name, _)| name == damage_type);
        found.map_or(0.0, |(_, share)| share.clamp(Self::LOWEST_RESISTANCE, Self::IMMUNE))
    }

    #[inline]
    pub(super) fn base(&self, attribute: BuiltIn) -> f64 {
        match attribute {
            BuiltIn::Armour => self.armour as f64,
            BuiltIn::HealthPerSecond => self.health_per_second,
            _ => attribute.neutral(),
        }
    }
}

impl Default for Defence {
    fn default() -> Self {
        Self::NONE
    }
}
