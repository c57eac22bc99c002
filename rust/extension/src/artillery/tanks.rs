use crate::kit::{self, prelude::*};
use crate::stats::CombatStats;
use arcade_rules::stats::{Health, Wound};

/// Where a tank's health is: in its stats, or for lack of them here.
#[derive(Default)]
pub(super) struct Tank {
    pub stats: Link<CombatStats>,
    pub spare_health: Health,
}

impl Tank {
    pub fn is_wrecked(&self) -> bool {
        match self.stats.get() {
            Some(stats) => stats.bind().gauges().vitals.health.is_dead(),
            None => self.spare_health.is_dead(),
        }
    }

    pub fn hurt(&mut self, amount: i64, direct: bool) {
        let Some(mut stats) = self.stats.get() else {
            self.spare_health.damage(amount, Wound::Lasting);
            return;
        };
        kit::edit(&mut stats, |stats, out| {
            stats.gauges().suffer(amount, Wound::Lasting, None, direct, out)
        });
        // It must stay wrecked if a handler frees its stats as they die.
        if self.is_wrecked() {
            self.spare_health.kill();
        }
    }

    pub fn repair(&mut self) {
        self.spare_health = Health::default();
        if let Some(mut stats) = self.stats.get() {
            kit::edit(&mut stats, |stats, _| {
                let health = &mut stats.gauges().vitals.health;
                health.revive();
                health.heal(MAX_AMOUNT);
            });
        }
    }
}
