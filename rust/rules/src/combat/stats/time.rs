//! What time does to a creature.

use super::Stats;
use crate::combat::{BuiltIn, Host};
use crate::kit::ticks;

/// What [`Stats::advance`] got through.
pub struct Advanced {
    pub ticks: i64,
    pub healed: i64,
}

impl<H: Host> Stats<H> {
    /// Whether it has been dead for `free_after_death`.
    pub fn is_due_to_go(&self) -> bool {
        self.ticks_until_gone() == Some(0)
    }

    #[inline]
    pub fn is_busy(&self) -> bool {
        if self.is_replica {
            return !self.is_remote && self.statuses.is_counting_down();
        }
        self.statuses.next_due().is_some() || self.has_timers() || self.stamina.is_busy()
    }

    pub fn count_ticks(&mut self, seconds: f64) -> i64 {
        self.part_tick.ticks(seconds)
    }

    /// Passes up to `ticks`, stopping where a status is due.
    #[inline]
    pub fn advance(&mut self, ticks: i64) -> Advanced {
        if self.is_replica {
            self.statuses.count_down(ticks);
            return Advanced { ticks, healed: 0 };
        }
        let ticks = self.statuses.next_due().map_or(ticks, |due| due.min(ticks));
        self.statuses.advance(ticks);
        let has_more = self.has_timers() || self.stamina.is_busy();
        Advanced { ticks, healed: if has_more { self.advance_timers(ticks) } else { 0 } }
    }

    /// Whether time matters to more than its stamina and statuses.
    #[inline]
    fn has_timers(&self) -> bool {
        self.health.is_invulnerable()
            || self.is_regenerating()
            || self.knock_back.is_fading()
            || self.is_cooling_down()
            || self.ticks_until_gone().is_some_and(|left| left > 0)
    }

    /// Returns the health regained.
    fn advance_timers(&mut self, ticks: i64) -> i64 {
        self.stamina.advance(ticks);
        self.health.advance(ticks);
        self.knock_back.advance(ticks);
        self.cool_down(ticks);
        self.dead_ticks += self.ticks_until_gone().map_or(0, |left| left.min(ticks));
        let healed = self.health.regenerate(self.health_per_second(), ticks);
        self.forget_stale_shares();
        healed
    }

    #[inline]
    fn ticks_until_gone(&self) -> Option<i64> {
        let will_go = self.health.is_dead() && self.free_after_death >= 0.0 && !self.is_replica;
        will_go.then(|| (ticks(self.free_after_death) - self.dead_ticks).max(0))
    }

    #[inline]
    fn health_per_second(&self) -> f64 {
        let rate = self.sheet.get(BuiltIn::HealthPerSecond);
        if rate == 0.0 || self.health.is_dead() { 0.0 } else { self.healing_from(rate) }
    }

    #[inline]
    pub(super) fn is_regenerating(&self) -> bool {
        self.health.gauge().is_regenerating(self.health_per_second())
    }
}
