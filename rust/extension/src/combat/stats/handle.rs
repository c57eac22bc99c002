//! A CombatStats as others reach it, with no borrow. All harm comes through `hit_path.rs`.

use super::data::StatsData;
use super::{CombatStats, Delivery};
use crate::combat::{PendingHit, Source, Stats};
use crate::kit::{Shared, prelude::*};
use arcade_rules::combat::{Due, Refusal};

/// Its signals wait for the next `flush`.
pub type StatsHandle = Shared<StatsData>;

impl StatsHandle {
    /// This is no hit, so it ignores defences.
    pub fn kill(&self, source: &Source) {
        self.with(|data| data.stats.health.kill());
        self.settle_owner();
        self.tell_of_kill(source);
        self.out().killed(source);
    }

    pub fn read<R: Send>(&self, work: impl FnOnce(&Stats) -> R + Send) -> R {
        self.with(|data| {
            data.catch_up();
            work(&data.stats)
        })
    }

    /// `cure` returns the health regained, which `healed` tells of.
    pub fn cure(&self, cure: impl FnOnce(&mut Stats) -> i64 + Send) -> i64 {
        self.edit(|data, out| {
            if data.catch_up().is_remote() {
                return 0;
            }
            let healed = cure(&mut data.stats);
            data.stats.settle();
            data.report_healing(healed, out);
            healed
        })
    }

    pub fn refusal(&self, hit: &PendingHit) -> Option<Refusal> {
        self.read(|stats| stats.refusal(hit))
    }

    /// One status's tick, the end of those that have run out, or the time until either. Returns
    /// whether there may be more.
    pub(super) fn step(&self, ticks_left: &mut i64) -> bool {
        let mut tick = None;
        let goes_on = self.edit(|data, out| {
            if data.stats.is_replica || !self.is_alive() {
                return false;
            }
            match data.stats.take_due() {
                Some(Due::Tick(hit)) => tick = hit,
                Some(Due::End) => {}
                None if *ticks_left == 0 => return false,
                None => *ticks_left -= data.advance(*ticks_left, out),
            }
            true
        });
        if let Some(mut hit) = tick {
            hit.source = std::mem::take(&mut hit.source).found_from(self.id());
            let delivery = Delivery::from_source(&hit.source);
            _ = self.take_hit(&mut hit, &delivery);
        }
        goes_on
    }

    /// So that the observer learns of a death.
    pub(super) fn settle_owner(&self) {
        if let Ok(mut owner) = Gd::<CombatStats>::try_from_instance_id(self.id()) {
            kit::edit(&mut owner, |_, _| {});
        }
    }
}
