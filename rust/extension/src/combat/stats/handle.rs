//! A CombatStats as hits reach it, with no borrow. All harm comes through `take_hit`.

use super::CombatStats;
use super::data::StatsData;
use crate::combat::hits::filter;
use crate::combat::{CombatHit, PendingHit, Source, Stats};
use crate::kit::{Sealed, Shared, prelude::*};
use arcade_rules::combat::{Due, HitResult, Refusal};

/// Its signals wait for the next `flush`.
pub type StatsHandle = Shared<StatsData>;

impl StatsHandle {
    /// None if it was refused. A filter may run, so no node at all may be borrowed.
    pub fn take_hit(&self, mut hit: PendingHit) -> Option<HitResult> {
        let (team, filter) = self.with(|data| (data.stats.team, data.filter.clone()));
        if hit.source_team.is_none() && team != 0 && !hit.numbers.friendly_fire {
            let source = hit.source.object_id().and_then(Self::of_source);
            hit.source_team = source.map(|source| source.read(|stats| stats.team));
        }
        let filter = filter.filter(is_usable);
        let mut for_scripts = None;
        if filter.is_some() || self.out().is_heard(CombatStats::HIT_TAKEN) {
            if let Some(refusal) = self.refusal(&hit) {
                return self.refuse(&hit, refusal);
            }
            for_scripts = Some(Sealed::new(match filter {
                Some(filter) => filter::apply(filter.open(), &mut hit)?,
                None => CombatHit::describing(&hit),
            }));
        }
        // A script may just have freed them.
        if !self.is_alive() {
            return None;
        }
        let resolved = self.edit(|data, out| {
            data.resolve(&hit)
                .inspect(|result| data.report_hit(&hit, for_scripts.as_ref(), *result, out))
        });
        match resolved {
            Ok(result) if result.killed => self.settle_owner(),
            Ok(_) => {}
            Err(refusal) => return self.refuse(&hit, refusal),
        }
        resolved.ok()
    }

    /// For a script's call. Returns the health lost.
    pub fn take_hit_and_flush(&self, hit: PendingHit) -> i64 {
        let result = self.take_hit(hit);
        kit::flush();
        result.map_or(0, |result| result.lost)
    }

    /// For a caller that has a node borrowed. With a filter, the hit waits its turn in the queue.
    pub fn take_hit_soon(&self, hit: PendingHit) {
        if self.with(|data| data.filter.clone()).as_ref().is_some_and(is_usable) {
            let this = self.clone();
            self.out().then(move |_| _ = this.take_hit(hit));
        } else {
            self.take_hit(hit);
        }
    }

    /// This is no hit, so it ignores defences.
    pub fn kill(&self, source: &Source) {
        self.with(|data| data.stats.health.kill());
        self.settle_owner();
        self.out().killed(source);
    }

    pub fn read<R: Send>(&self, work: impl FnOnce(&Stats) -> R + Send) -> R {
        self.with(|data| {
            data.read_defence();
            work(&data.stats)
        })
    }

    pub fn refusal(&self, hit: &PendingHit) -> Option<Refusal> {
        self.read(|stats| stats.refusal(hit))
    }

    /// One status's tick, the end of those that have run out, or the time until either. Returns
    /// whether there was any.
    pub(super) fn step(&self, ticks_left: &mut i64) -> bool {
        let mut tick = None;
        let goes_on = self.edit(|data, out| {
            if data.stats.is_replica || !self.is_alive() {
                return false;
            }
            match data.stats.statuses.take_due() {
                Some(Due::Tick(hit)) => tick = hit,
                Some(Due::End) => {}
                None if *ticks_left == 0 => return false,
                None => *ticks_left -= data.advance(*ticks_left, out),
            }
            true
        });
        if let Some(hit) = tick {
            self.take_hit(PendingHit { source: hit.source.found_from(self.id()), ..hit });
        }
        goes_on
    }

    fn refuse(&self, hit: &PendingHit, refusal: Refusal) -> Option<HitResult> {
        if self.out().is_heard(CombatStats::HIT_REFUSED) {
            self.out().hit_refused(&CombatHit::describing(hit), refusal.name());
        }
        None
    }

    /// So that the observer learns of a death.
    fn settle_owner(&self) {
        if let Ok(mut owner) = Gd::<CombatStats>::try_from_instance_id(self.id()) {
            kit::edit(&mut owner, |_, _| {});
        }
    }
}

/// A filter whose object has been freed counts as none.
fn is_usable(filter: &Sealed<Callable>) -> bool {
    filter.open().is_valid()
}
