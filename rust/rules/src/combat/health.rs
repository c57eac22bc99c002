use super::{Gauge, Share};
use crate::files::{Fault, check_count, check_range};
use crate::kit::{MAX_AMOUNT, share_of, ticks};
use serde::{Deserialize, Serialize};
use serde_json::Value;
use smart_default::SmartDefault;

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Wound {
    /// Leaves a regenable share and starts the invulnerability.
    Hit,
    /// Poison and decay: all of it is actual damage, and only `protect` stops it.
    Lasting,
    /// From one's own trigger or ability: as a lasting one, but nothing stops it.
    Own,
}

#[derive(Clone, Debug, SmartDefault)]
pub struct Health {
    /// The most that one wound takes.
    #[default(MAX_AMOUNT)]
    pub damage_cap: i64,
    /// The share of a hit that life steal can win back.
    #[default(0.25)]
    pub regenable_share: f64,
    /// Seconds without damage after a hit.
    pub invulnerability: f64,
    state: HealthState,
}

#[derive(Clone, Debug, SmartDefault, Serialize, Deserialize)]
pub struct HealthState {
    #[default(Gauge::full(100))]
    pool: Gauge,
    /// As assigned; during the set-up it may not fit yet.
    regenable: i64,
    /// Left of `protect`.
    invulnerable_ticks: i64,
    /// Left of the invulnerability that follows a hit.
    grace_ticks: i64,
}

impl HealthState {
    /// For the migrations of the states that hold one.
    pub(crate) fn add_grace(stored: &mut Value) {
        if let Value::Object(health) = stored {
            health.insert("grace_ticks".into(), 0.into());
        }
    }

    pub(crate) fn check(&self) -> Result<(), Fault> {
        self.pool.check("health.pool.value", "health.pool.max")?;
        let room = if self.pool.value() == 0 { 0 } else { self.pool.max() - self.pool.value() };
        check_range("regenable", self.regenable, 0, room)?;
        check_count("grace_ticks", self.grace_ticks)?;
        check_count("invulnerable_ticks", self.invulnerable_ticks)
    }
}

impl Health {
    pub fn state(&self) -> HealthState {
        HealthState { regenable: self.regenable(), ..self.state.clone() }
    }

    pub fn restore(&mut self, state: HealthState) {
        self.state = state;
    }

    /// The ticks left of `protect`, and of the invulnerability that follows a hit.
    pub(super) fn protection(&self) -> [i64; 2] {
        [self.state.invulnerable_ticks, self.state.grace_ticks]
    }

    pub(super) fn copy(&mut self, pool: Gauge, regenable: i64, protection: [i64; 2]) {
        let [invulnerable_ticks, grace_ticks] = protection;
        self.state = HealthState { pool, regenable, invulnerable_ticks, grace_ticks };
    }

    pub fn value(&self) -> i64 {
        self.state.pool.value()
    }

    pub fn max(&self) -> i64 {
        self.state.pool.max()
    }

    pub fn regenable(&self) -> i64 {
        if self.is_dead() { 0 } else { self.state.regenable.min(self.max() - self.value()) }
    }

    /// From 0 to 1.
    pub fn ratio(&self) -> f64 {
        self.value() as f64 / self.max() as f64
    }

    pub fn is_dead(&self) -> bool {
        self.value() == 0
    }

    pub fn is_invulnerable(&self) -> bool {
        self.is_safe_from(Wound::Hit)
    }

    /// Until a hit, or a lasting one, can harm it again.
    pub fn seconds_safe(&self, from_lasting: bool) -> f64 {
        let grace = if from_lasting { 0 } else { self.state.grace_ticks };
        self.state.invulnerable_ticks.max(grace) as f64 * crate::kit::TICK
    }

    pub(crate) fn is_safe_from(&self, wound: Wound) -> bool {
        self.state.invulnerable_ticks > 0 || (wound == Wound::Hit && self.state.grace_ticks > 0)
    }

    pub fn gauge(&self) -> &Gauge {
        &self.state.pool
    }

    pub fn set(&mut self, value: i64) {
        self.edit_gauge(|gauge| gauge.set(value));
    }

    pub fn set_max(&mut self, max: i64) {
        self.edit_gauge(|gauge| gauge.set_max(max));
    }

    /// Once play has begun, no edit raises the dead.
    pub fn edit_gauge(&mut self, edit: impl FnOnce(&mut Gauge)) {
        let was_dead = self.is_dead();
        edit(&mut self.state.pool);
        if was_dead && !self.state.pool.is_in_setup() {
            self.state.pool.set(0);
        }
        self.fit_regenable();
    }

    /// Unlike `edit_gauge`, it may raise the dead.
    pub(super) fn overwrite_gauge(&mut self, edit: impl FnOnce(&mut Gauge)) {
        edit(&mut self.state.pool);
        self.fit_regenable();
    }

    pub(super) fn gauge_mut(&mut self) -> &mut Gauge {
        &mut self.state.pool
    }

    /// Health keeps its share of the maximum, and so does health with its regenable part.
    pub(super) fn rescale(
        &mut self,
        max: i64,
        share: &mut Option<Share<i64>>,
        with_regenable: &mut Option<Share<i64>>,
    ) {
        let old_max = self.max();
        let top = Share::carry(with_regenable, self.value() + self.regenable(), old_max, max);
        self.state.pool.rescale(max, share);
        if max != old_max {
            self.set_regenable(top - self.value());
        }
    }

    pub fn set_regenable(&mut self, value: i64) {
        self.state.regenable = value.max(0);
        self.fit_regenable();
    }

    /// A step of `Stats::resolve`. A hit that a shield took whole still starts the invulnerability.
    pub(crate) fn damage(&mut self, amount: i64, wound: Wound, extra_share: f64) {
        self.add(-amount);
        if wound == Wound::Hit {
            let mut regenable = share_of(amount, self.regenable_share);
            if extra_share > 0.0 {
                regenable += share_of(amount, extra_share.min(1.0 - self.regenable_share));
            }
            self.set_regenable(self.state.regenable + regenable);
            if self.invulnerability > 0.0 && !self.is_dead() {
                self.state.grace_ticks = ticks(self.invulnerability);
            }
        }
    }

    /// Death that neither the cap nor invulnerability stops.
    pub fn kill(&mut self) {
        self.add(-self.value());
    }

    /// Life steal. Returns the health regained.
    pub(crate) fn win_back(&mut self, amount: i64) -> i64 {
        if self.is_dead() {
            return 0;
        }
        let moved = amount.min(self.regenable());
        self.state.regenable = self.regenable() - moved;
        self.add(moved)
    }

    /// Cures actual damage first, then the regenable part. Returns the health regained.
    pub(crate) fn heal(&mut self, amount: i64) -> i64 {
        if self.is_dead() { 0 } else { self.add(amount) }
    }

    /// Returns the health regained.
    pub(super) fn regenerate(&mut self, per_second: f64, ticks: i64) -> i64 {
        if !self.state.pool.is_regenerating(per_second) {
            return 0;
        }
        let before = self.value();
        self.overwrite_gauge(|gauge| gauge.regenerate(per_second, ticks));
        self.value() - before
    }

    /// Brings the dead back with this much health, or as much as fits.
    pub fn revive(&mut self, health: i64) {
        if self.is_dead() {
            self.add(health);
        }
    }

    /// Full health, dead or alive, and whatever its defence.
    pub fn refill(&mut self) {
        self.add(self.max());
    }

    pub fn protect(&mut self, seconds: f64) {
        self.state.invulnerable_ticks = self.state.invulnerable_ticks.max(ticks(seconds));
    }

    pub fn end_protection(&mut self) {
        self.state.invulnerable_ticks = 0;
        self.state.grace_ticks = 0;
    }

    pub fn advance(&mut self, ticks: i64) {
        self.state.invulnerable_ticks = (self.state.invulnerable_ticks - ticks).max(0);
        self.state.grace_ticks = (self.state.grace_ticks - ticks).max(0);
    }

    fn add(&mut self, delta: i64) -> i64 {
        self.state.regenable = self.regenable();
        let added = self.state.pool.add(delta);
        self.fit_regenable();
        added
    }

    fn fit_regenable(&mut self) {
        if !self.state.pool.is_in_setup() {
            self.state.regenable = self.regenable();
        }
    }
}
