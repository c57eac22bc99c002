//! How a gauge keeps its share as a modifier moves its maximum.

use super::Gauge;
use super::regeneration::Amount;
use crate::files::{Fault, check_range};
use crate::kit::MAX_AMOUNT;
use serde::{Deserialize, Serialize};

/// A gauge before its maximum was first moved. Each further move starts from here, so that rounding
/// never adds up.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Share<N> {
    value: N,
    max: N,
}

impl<N: Amount> Share<N> {
    fn of(self, max: N) -> N {
        if self.value == self.max { max } else { self.value.scaled(self.max, max) }
    }

    /// Once play has changed the value.
    pub(super) fn forget_if_stale(kept: &mut Option<Self>, value: N, max: N) {
        kept.take_if(|share| share.of(max) != value);
    }

    /// What `value` of `old_max` is of `max`.
    pub(super) fn carry(kept: &mut Option<Self>, value: N, old_max: N, max: N) -> N {
        Self::forget_if_stale(kept, value, old_max);
        if max == old_max {
            return value;
        }
        let share = kept.unwrap_or(Self { value, max: old_max });
        if share.max == max {
            *kept = None;
            return share.value;
        }
        let is_exact = share.value == share.max || share.value == N::default();
        *kept = (!is_exact).then_some(share);
        share.of(max)
    }

    pub(super) fn check(&self) -> Result<(), Fault> {
        check_range("share.max", self.max.as_f64(), f64::MIN_POSITIVE, MAX_AMOUNT as f64)?;
        check_range("share.value", self.value.as_f64(), 0.0, self.max.as_f64())
    }
}

impl<N: Amount> Gauge<N> {
    pub(super) fn rescale(&mut self, max: N, kept: &mut Option<Share<N>>) {
        let value = Share::carry(kept, self.value(), self.max(), max);
        if max != self.max() {
            self.begin_play();
            self.set_max(max);
            self.set(value);
        }
    }
}
