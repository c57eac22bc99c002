use crate::combat::{Blow, DamageType, Source};
use crate::combat::{CombatStats, Fighter};
use crate::kit::{self, prelude::*};
use arcade_rules::combat::Stats;
use arcade_rules::combat::{Hit, PHYSICAL};

/// Where a tank's health is: in its stats, or for lack of them here.
#[derive(Default)]
pub struct Tank {
    pub stats: Link<CombatStats>,
    pub spare: Stats,
}

impl Tank {
    pub fn is_wrecked(&self) -> bool {
        match self.stats.get() {
            Some(stats) => stats.bind().gauges().vitals.health.is_dead(),
            None => self.spare.health.is_dead(),
        }
    }

    pub fn health_share(&self) -> f64 {
        let health = match self.stats.get() {
            Some(stats) => stats.bind().gauges().vitals.health.clone(),
            None => self.spare.health.clone(),
        };
        health.value() as f64 / health.max() as f64
    }

    /// The node with its stats, as the source of its shells.
    pub fn as_source(&self) -> Source {
        Source::node(self.stats.get().and_then(|stats| stats.get_parent()))
    }

    pub fn hurt(&mut self, amount: i64, direct: bool, shooter: Source) {
        let hit = Hit { critical: direct, ..Hit::lasting(amount) };
        match self.stats.get() {
            Some(stats) => {
                Fighter::of(&stats).take_soon(Blow::new(hit, DamageType::Kit(PHYSICAL), shooter));
                self.note_wreck();
            }
            None => _ = self.spare.take(&hit, 0.0, None),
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
            kit::edit(&mut stats, |stats, _| stats.gauges().vitals.health.refill());
        }
    }
}
