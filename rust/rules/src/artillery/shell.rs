use crate::MAX_AMOUNT;
use crate::files::{Fault, check_range};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Shell {
    /// Of each fragment, on a direct hit.
    pub damage: i64,
    pub splash_radius: f64,
    pub crater_radius: f64,
    /// More than 1 splits it at its apex.
    pub fragments: i64,
    /// Sideways speed between neighbouring fragments.
    pub spread: f64,
    /// For each tank and round; 0 is unlimited.
    pub ammo: i64,
}

impl Default for Shell {
    fn default() -> Self {
        Self {
            damage: 35,
            splash_radius: 130.0,
            crater_radius: 50.0,
            fragments: 1,
            spread: 70.0,
            ammo: 0,
        }
    }
}

impl Shell {
    pub const MAX_FRAGMENTS: i64 = 15;

    pub(super) fn check(&self) -> Result<(), Fault> {
        check_range("damage", self.damage, 0, MAX_AMOUNT)?;
        check_range("splash_radius", self.splash_radius, 1.0, 2000.0)?;
        check_range("crater_radius", self.crater_radius, 0.0, 1000.0)?;
        check_range("fragments", self.fragments, 1, Self::MAX_FRAGMENTS)?;
        check_range("spread", self.spread, 0.0, 1000.0)?;
        check_range("ammo", self.ammo, 0, 99)
    }
}
