use crate::combat::{CombatStats, Delivery, PendingHit, Source, Stats, StatsHandle};
use crate::kit::prelude::*;
use arcade_rules::combat::{Health, HitNumbers, PHYSICAL};

/// Where a tank's health is: in its stats, or for lack of them here.
#[derive(Default)]
pub struct Tank {
    pub stats: Link<CombatStats>,
    pub spare: Stats,
}

impl Tank {
    pub fn is_wrecked(&self) -> bool {
        self.health().is_dead()
    }

    pub fn health(&self) -> Health {
        match self.stats.get() {
            Some(stats) => stats.bind().read(|stats| stats.health.clone()),
            None => self.spare.health.clone(),
        }
    }

    /// The node with its stats, as the source of its shells.
    pub fn as_source(&self) -> Source {
        Source::node(self.stats.get().and_then(|stats| stats.get_parent()))
    }

    pub fn hurt(&mut self, amount: i64, direct: bool, shooter: Source) {
        let numbers = HitNumbers { critical: direct, ..HitNumbers::hazard(amount) };
        let delivery = Delivery::from_source(&shooter);
        let mut hit = PendingHit::new(numbers, PHYSICAL, shooter);
        match self.stats.get() {
            Some(stats) => {
                StatsHandle::of(&stats).take_hit_soon(hit, delivery);
                self.note_wreck();
            }
            None => _ = self.spare.resolve(&mut hit, None),
        }
    }

    /// It must stay wrecked if a handler frees its stats as they die.
    pub fn note_wreck(&mut self) {
        if self.is_wrecked() {
            self.spare.health.kill();
        }
    }

    pub fn repair(&mut self) {
        self.spare = Stats::default();
        if let Some(mut stats) = self.stats.get() {
            CombatStats::edit(&mut stats, |stats| stats.health.refill());
        }
    }
}
