//! A projectile as a designer makes it, and as it flies.

use super::{Dimension, Vec3};
use crate::combat::{BuiltIn, Name, Sheet, StoredHit};
use crate::files::{Fault, check_range};
use crate::kit::{TICK, share_of, ticks};
use serde::{Deserialize, Serialize};
use smart_default::SmartDefault;

#[derive(Clone, Debug, SmartDefault, PartialEq, Serialize, Deserialize)]
pub struct Projectile {
    pub id: Name,
    /// 0 is the usual one of its dimension.
    pub speed: f64,
    /// 0 is the usual one of its dimension.
    pub radius: f64,
    #[default(2.0)]
    pub seconds: f64,
    pub pierce: i64,
    #[default(1)]
    pub count: i64,
    /// The whole fan, in degrees.
    pub spread: f64,
    pub gravity: f64,
    /// Degrees a second.
    pub homing: f64,
    pub burst_radius: f64,
    #[default(u32::MAX.into())]
    pub target_mask: i64,
    #[default(1)]
    pub wall_mask: i64,
}

/// With the numbers of its hit.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct StoredProjectile {
    pub numbers: Projectile,
    pub hit: Option<StoredHit>,
}

/// What the attacker's attributes do to a shot.
#[derive(Clone, Copy, Debug, SmartDefault, PartialEq, Serialize, Deserialize)]
pub struct Boost {
    #[default(1.0)]
    pub area: f64,
    pub extra_shots: i64,
    pub extra_pierce: i64,
}

impl Boost {
    const MAX_AREA: f64 = 1000.0;

    pub fn of(attacker: &Sheet) -> Self {
        let whole = |attribute| share_of(1, attacker.get(attribute));
        Self {
            area: attacker.get(BuiltIn::Area).min(Self::MAX_AREA),
            extra_shots: whole(BuiltIn::ExtraShots).min(Projectile::MAX_COUNT),
            extra_pierce: whole(BuiltIn::ExtraPierce).min(Projectile::MAX_PIERCE),
        }
    }

    pub(crate) fn check(&self) -> Result<(), Fault> {
        check_range("boost.area", self.area, 0.0, Self::MAX_AREA)?;
        check_range("boost.extra_shots", self.extra_shots, 0, Projectile::MAX_COUNT)?;
        check_range("boost.extra_pierce", self.extra_pierce, 0, Projectile::MAX_PIERCE)
    }
}

/// What a tick needs of both. Lengths and angles are those of one tick.
#[derive(Clone, Copy, Debug)]
pub struct Ballistics {
    pub(super) step: f32,
    pub(super) radius: f32,
    pub(super) ticks: u32,
    pub(super) pierce: u32,
    pub(super) fall: Vec3,
    pub(super) turn: f32,
    pub burst_radius: f32,
    pub target_mask: u32,
    pub wall_mask: u32,
}

impl Projectile {
    pub const MAX_SPEED: f64 = 1_000_000.0;
    pub const MAX_RADIUS: f64 = 100_000.0;
    pub const MAX_SECONDS: f64 = 600.0;
    pub const MAX_PIERCE: i64 = 1_000_000;
    pub const MAX_COUNT: i64 = 1000;
    pub const MAX_HOMING: f64 = 36_000.0;

    pub fn radius_in(&self, dimension: Dimension) -> f64 {
        if self.radius > 0.0 { self.radius } else { dimension.choose(4.0, 0.1) }
    }

    fn speed_in(&self, dimension: Dimension) -> f64 {
        if self.speed > 0.0 { self.speed } else { dimension.choose(300.0, 20.0) }
    }

    /// The heading with which a falling shot comes down this far away, by the lower arc. If it cannot, it goes
    /// as far as it can. None for one that flies straight, or for a goal straight above or below.
    pub fn lob(&self, way: Vec3, dimension: Dimension) -> Option<Vec3> {
        let up = (self.gravity != 0.0).then(|| -dimension.down() * self.gravity.signum() as f32)?;
        let across = way - up * way.dot(up);
        let [height, distance] = [way.dot(up), across.length()].map(f64::from);
        let (pull, square) = (self.gravity.abs(), self.speed_in(dimension).powi(2));
        let room = square * square - pull * (pull * distance * distance + 2.0 * height * square);
        let slope = if room >= 0.0 {
            (square - room.sqrt()) / (pull * distance)
        } else {
            (height + distance.hypot(height)) / distance
        };
        (across.try_normalize()? + up * slope as f32).try_normalize()
    }

    pub(super) fn ballistics(&self, boost: &Boost, dimension: Dimension) -> Ballistics {
        Ballistics {
            step: (self.speed_in(dimension) * TICK) as f32,
            radius: (self.radius_in(dimension) * boost.area) as f32,
            ticks: ticks(self.seconds).max(1) as u32,
            pierce: (self.pierce + boost.extra_pierce) as u32,
            fall: dimension.down() * (self.gravity * TICK * TICK) as f32,
            turn: (self.homing * TICK).min(180.0).to_radians() as f32,
            burst_radius: (self.burst_radius * boost.area) as f32,
            target_mask: self.target_mask as u32,
            wall_mask: self.wall_mask as u32,
        }
    }

    pub fn shots(&self, boost: &Boost) -> usize {
        (self.count + boost.extra_shots) as usize
    }

    /// Evenly over the spread. In a full ring the first goes straight on, and the last is not on top of it.
    pub(super) fn fan(
        &self,
        count: usize,
        heading: Vec3,
        dimension: Dimension,
    ) -> impl Iterator<Item = Vec3> + use<> {
        let spread = if count > 1 { self.spread.to_radians() as f32 } else { 0.0 };
        let (first, gaps) =
            if self.spread < 360.0 { (-spread / 2.0, count.max(2) - 1) } else { (0.0, count) };
        (0..count).map(move |index| match first + spread * index as f32 / gaps as f32 {
            0.0 => heading,
            angle => heading * angle.cos() + dimension.side_of(heading) * angle.sin(),
        })
    }
}

impl StoredProjectile {
    pub(crate) fn check(&self) -> Result<(), Fault> {
        let numbers = &self.numbers;
        let (fastest, largest) = (Projectile::MAX_SPEED, Projectile::MAX_RADIUS);
        check_range("speed", numbers.speed, 0.0, fastest)?;
        check_range("radius", numbers.radius, 0.0, largest)?;
        check_range("seconds", numbers.seconds, 0.0, Projectile::MAX_SECONDS)?;
        check_range("pierce", numbers.pierce, 0, Projectile::MAX_PIERCE)?;
        check_range("count", numbers.count, 1, Projectile::MAX_COUNT)?;
        check_range("spread", numbers.spread, 0.0, 360.0)?;
        check_range("gravity", numbers.gravity, -fastest, fastest)?;
        check_range("homing", numbers.homing, 0.0, Projectile::MAX_HOMING)?;
        check_range("burst_radius", numbers.burst_radius, 0.0, largest)?;
        check_range("target_mask", numbers.target_mask, 0, u32::MAX.into())?;
        check_range("wall_mask", numbers.wall_mask, 0, u32::MAX.into())?;
        self.hit.iter().try_for_each(StoredHit::check)
    }
}
