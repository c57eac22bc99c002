use crate::files::{Fault, check_range};
use crate::kit::MAX_AMOUNT;
use serde::{Deserialize, Serialize};
use smart_default::SmartDefault;

/// A shell in a shop.
#[derive(Clone, Copy, Debug, Default)]
pub struct Pack {
    /// 0 is not for sale.
    pub price: i64,
    pub count: i64,
}

#[derive(Clone, Debug, SmartDefault, Serialize, Deserialize)]
pub struct Shell {
    /// Of each fragment, on a direct hit.
    #[default(35)]
    pub damage: i64,
    #[default(130.0)]
    pub splash_radius: f64,
    #[default(50.0)]
    pub crater_radius: f64,
    /// More than 1 splits it at its apex.
    #[default(1)]
    pub fragments: i64,
    /// Sideways speed between neighbouring fragments, and the gap between bombs.
    #[default(70.0)]
    pub spread: f64,
    /// For each tank and round; 0 is unlimited.
    pub ammo: i64,
    pub tricks: Tricks,
}

/// What a shell does besides flying and bursting. They combine, in this order.
#[derive(Clone, Debug, SmartDefault, Serialize, Deserialize)]
pub struct Tricks {
    /// How much of the wind it feels.
    #[default(1.0)]
    pub wind_share: f64,
    /// Above 0, it only marks the spot, and this many like it fall there.
    pub bombs: i64,
    /// It bursts at each.
    pub bounces: i64,
    pub roll_seconds: f64,
    pub dig_length: f64,
    /// Half the width of the heap that it leaves.
    pub dirt_radius: f64,
    /// Half the width of the fire that it lights.
    pub fire_radius: f64,
    #[default(15)]
    pub fire_damage: i64,
    #[default(4)]
    pub fire_turns: i64,
    /// How far a direct hit shoves a tank.
    pub push: f64,
}

impl Tricks {
    pub const MAX_WIND_SHARE: f64 = 3.0;
    pub const MAX_COUNT: i64 = 9;
    pub const MAX_ROLL_SECONDS: f64 = 10.0;
    pub const MAX_LENGTH: f64 = 1000.0;

    fn check(&self) -> Result<(), Fault> {
        check_range("wind_share", self.wind_share, 0.0, Self::MAX_WIND_SHARE)?;
        check_range("bombs", self.bombs, 0, Self::MAX_COUNT)?;
        check_range("bounces", self.bounces, 0, Self::MAX_COUNT)?;
        check_range("roll_seconds", self.roll_seconds, 0.0, Self::MAX_ROLL_SECONDS)?;
        check_range("dig_length", self.dig_length, 0.0, Self::MAX_LENGTH)?;
        check_range("dirt_radius", self.dirt_radius, 0.0, Self::MAX_LENGTH)?;
        check_range("fire_radius", self.fire_radius, 0.0, Self::MAX_LENGTH)?;
        check_range("fire_damage", self.fire_damage, 0, MAX_AMOUNT)?;
        check_range("fire_turns", self.fire_turns, 1, Self::MAX_COUNT)?;
        check_range("push", self.push, 0.0, Self::MAX_LENGTH)
    }
}

impl Shell {
    pub const MAX_FRAGMENTS: i64 = 15;
    pub const MAX_AMMO: i64 = 99;

    pub(super) fn check(&self) -> Result<(), Fault> {
        check_range("damage", self.damage, 0, MAX_AMOUNT)?;
        check_range("splash_radius", self.splash_radius, 1.0, 2000.0)?;
        check_range("crater_radius", self.crater_radius, 0.0, 1000.0)?;
        check_range("fragments", self.fragments, 1, Self::MAX_FRAGMENTS)?;
        check_range("spread", self.spread, 0.0, 1000.0)?;
        check_range("ammo", self.ammo, 0, Self::MAX_AMMO)?;
        self.tricks.check()
    }
}
