use super::regeneration::{Drift, ROUNDING};
use super::sync::{Facet, Ramp, within_limits};
use super::{Gauge, Share};
use crate::files::{Fault, Format, Migration, check_count, check_range};
use crate::kit::binary::Short;
use crate::kit::{MAX_AMOUNT, Stepper};
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};
use smart_default::SmartDefault;

/// Mana, a shield or a cooldown: an amount that is spent, and comes back by itself.
#[derive(Clone, Debug, SmartDefault)]
pub struct Pool {
    /// Below 0 it drains.
    pub per_second: f64,
    /// Seconds from a change the other way until it goes on.
    pub delay: f64,
    /// It copies another machine's values, and has no time of its own.
    pub is_replica: bool,
    #[default(Gauge::full(100.0))]
    pub gauge: Gauge<f64>,
    pub(super) part_tick: Stepper,
    /// An attribute has given it its maximum.
    pub(super) is_following: bool,
    pub(super) share: Option<Share<f64>>,
    /// With the maximum that it had. It goes on if that comes back at once, as in a load.
    pub(super) parked_drift: Option<(Drift, f64)>,
    /// A server decides on it.
    pub(super) is_remote: bool,
    /// What that server last said.
    pub(super) copy: Option<Gauge<f64>>,
}

#[derive(Serialize, Deserialize)]
pub struct PoolState {
    pool: Gauge<f64>,
    drift: Option<Drift>,
    delay_left: i64,
    part_tick: Stepper,
    early: Option<f64>,
    is_following: bool,
    share: Option<Share<f64>>,
}

/// In version 1, no attribute gave a pool its maximum.
fn add_share(keys: &mut Map<String, Value>) {
    keys.insert("is_following".into(), false.into());
}

impl Format for PoolState {
    const MIGRATIONS: &[Migration] = &[add_share];

    fn check(&self) -> Result<(), Fault> {
        check_range("pool.max", self.pool.max(), 0.0, Pool::MAX)?;
        check_range("pool.value", self.pool.value(), 0.0, self.pool.max())?;
        check_count("drift.ticks", self.drift.map_or(0, |drift| drift.ticks))?;
        self.share.iter().try_for_each(Share::check)?;
        check_count("delay_left", self.delay_left)
    }
}

impl Pool {
    pub const MAX: f64 = MAX_AMOUNT as f64;

    pub fn state(&self) -> PoolState {
        let Gauge { progress: drift, delay_left, early, .. } = self.gauge;
        let Self { part_tick, is_following, share, .. } = *self;
        PoolState {
            pool: self.gauge.clone(),
            drift,
            delay_left,
            part_tick,
            early,
            is_following,
            share,
        }
    }

    pub fn restore(&mut self, state: PoolState) {
        self.gauge = state.pool;
        self.gauge.progress = state.drift;
        self.gauge.delay_left = state.delay_left;
        self.gauge.early = state.early;
        self.part_tick = state.part_tick;
        self.is_following = state.is_following;
        self.share = state.share;
        self.parked_drift = None;
    }

    pub fn value(&self) -> f64 {
        self.gauge.value()
    }

    pub fn max(&self) -> f64 {
        self.gauge.max()
    }

    pub fn set(&mut self, value: f64) {
        let before = self.value();
        self.gauge.assign(value, self.is_assigned());
        if self.value() == before {
            return;
        }
        self.gauge.progress = None;
        self.forget_share();
        let is_against_drift = (value - before) * self.per_second < 0.0;
        if is_against_drift && !self.gauge.is_in_setup() {
            self.start_delay();
        }
    }

    pub fn set_max(&mut self, max: f64) {
        let before = self.value();
        self.gauge.assign_max(max, self.is_assigned());
        if self.value() != before {
            self.gauge.progress = None;
        }
    }

    /// The first maximum is part of the set-up. After that the pool keeps its share, as health does.
    pub fn follow(&mut self, max: Option<f64>) {
        let max = max
            .filter(|_| !self.is_assigned() && self.copy.is_none())
            .map(|max| max.clamp(1.0, Self::MAX));
        let was_following = std::mem::replace(&mut self.is_following, max.is_some());
        match max {
            Some(max) if max == self.max() => {}
            Some(max) if was_following => {
                let drift = self.gauge.progress.map(|drift| (drift, self.max()));
                self.parked_drift = drift.or(self.parked_drift);
                self.gauge.rescale(max, &mut self.share);
                let resumed = self.parked_drift.take_if(|(_, old_max)| *old_max == max);
                self.gauge.progress = resumed.map(|(drift, _)| drift);
            }
            Some(max) => self.set_max(max),
            None => self.share = None,
        }
    }

    pub fn is_following(&self) -> bool {
        self.is_following
    }

    pub fn can_spend(&self, cost: f64) -> bool {
        self.value() - cost >= -ROUNDING
    }

    pub fn try_spend(&mut self, cost: f64) -> bool {
        if !self.can_spend(cost) {
            return false;
        }
        let left = self.value() - cost;
        self.gauge.begin_play();
        self.set(if left < ROUNDING { 0.0 } else { left });
        true
    }

    /// Takes whole points of a hit, and returns how many. Even an empty shield then waits anew.
    pub(super) fn absorb(&mut self, amount: i64) -> i64 {
        let absorbed = self.would_absorb(amount);
        self.try_spend(absorbed as f64);
        if self.per_second > 0.0 {
            self.start_delay();
        }
        absorbed
    }

    pub(super) fn would_absorb(&self, amount: i64) -> i64 {
        amount.min((self.value() + ROUNDING) as i64)
    }

    pub fn is_busy(&self) -> bool {
        !self.is_replica
            && (self.gauge.delay_left > 0 || self.gauge.is_regenerating(self.per_second))
    }

    pub fn pass(&mut self, seconds: f64) {
        if !self.is_replica {
            let before = self.value();
            self.gauge.regenerate(self.per_second, self.part_tick.ticks(seconds));
            if self.value() != before {
                self.forget_share();
            }
        }
    }

    pub fn facet(&self) -> Facet {
        let end = if self.per_second > 0.0 { self.max() } else { 0.0 };
        let value = Ramp::new(self.value(), self.per_second, end, self.gauge.delay_left);
        Facet::Pool { value, max: Short(self.max()) }
    }

    /// Off, it goes on by itself from the server's last values.
    pub fn set_remote(&mut self, is_remote: bool) {
        if std::mem::replace(&mut self.is_remote, is_remote) != is_remote {
            (self.is_replica, self.copy) = (is_remote, None);
        }
    }

    pub fn show(&mut self, facet: &Facet) {
        if let Facet::Pool { value, max } = facet {
            self.copy = Some(Gauge::at(value.value(), within_limits(max.0)));
        }
    }

    /// After any change. The server's values win over whatever a script did.
    pub fn follow_copy(&mut self) {
        if let Some(copy) = &self.copy {
            (self.gauge, self.is_replica) = (copy.clone(), true);
        }
    }

    /// As for stats.
    fn is_assigned(&self) -> bool {
        self.is_replica && !self.is_remote
    }

    /// Once play has changed the value.
    fn forget_share(&mut self) {
        self.share = None;
        self.parked_drift = None;
    }

    fn start_delay(&mut self) {
        self.gauge.delay_regeneration(if self.is_replica { 0.0 } else { self.delay });
    }
}
