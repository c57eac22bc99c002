use super::space::Dimension;
use super::sync::{Countdown, Facet, Vector};
use crate::files::{Fault, check_count, check_range};
use crate::kit::ticks;
use serde::{Deserialize, Serialize};

/// A push that fades evenly to nothing. A new one takes the place of the last.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct KnockBack {
    start: [f32; 3],
    ticks: i32,
    ticks_left: i32,
}

impl KnockBack {
    pub const MAX_SECONDS: f64 = 60.0;

    pub fn new(start: [f32; 3], seconds: f64) -> Self {
        let ticks = ticks(seconds) as i32;
        Self { start, ticks, ticks_left: ticks }
    }

    /// As a server has described it.
    pub(super) fn resumed(start: [f32; 3], fade: Countdown) -> Self {
        let ticks = fade.whole.min(ticks(Self::MAX_SECONDS) as u32);
        Self { start, ticks: ticks as i32, ticks_left: fade.left.min(ticks) as i32 }
    }

    pub(super) fn facet(&self, dimension: Dimension) -> Facet {
        let fade = Countdown::new(self.ticks_left.into(), self.ticks.into());
        Facet::KnockBack { start: Vector::of_point(self.start.into(), dimension), fade }
    }

    pub fn velocity(&self) -> [f32; 3] {
        let left = self.ticks_left as f32 / self.ticks.max(1) as f32;
        self.start.map(|speed| speed * left)
    }

    pub(super) fn is_fading(&self) -> bool {
        self.ticks_left > 0
    }

    pub(super) fn advance(&mut self, ticks: i64) {
        self.ticks_left = (i64::from(self.ticks_left) - ticks).max(0) as i32;
    }

    pub(super) fn check(&self) -> Result<(), Fault> {
        let most = 2.0 * super::HitNumbers::MAX_KNOCK_BACK as f32;
        self.start.iter().try_for_each(|speed| check_range("knock_back", *speed, -most, most))?;
        check_count("knock_back.ticks", self.ticks.into())?;
        check_range("knock_back.ticks_left", self.ticks_left, 0, self.ticks)
    }
}
