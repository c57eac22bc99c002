//! From a creature to its saved state, and back.

use super::{Fractions, Stats};
use crate::combat::regeneration::PARTS_A_POINT;
use crate::combat::stamina::StaminaState;
use crate::combat::{
    ActiveStatus, AttributesState, HealthState, Host, KnockBack, StatsState, StoredStatus,
};
use crate::files::{Fault, check_range};
use crate::kit::Stepper;
use serde::{Deserialize, Serialize};

/// A replica's values come in any order. These came before there was room for them.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(super) struct Early {
    health: Option<i64>,
    regenable: Option<i64>,
    stamina: Option<i64>,
    health_follows: bool,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct VitalsState {
    health: HealthState,
    stamina: StaminaState,
    part_tick: Stepper,
    early: Early,
    part_health: i64,
    fractions: Fractions,
}

impl VitalsState {
    pub(crate) fn check(&self) -> Result<(), Fault> {
        check_range("part_health", self.part_health, 0, PARTS_A_POINT - 1)?;
        self.health.check()?;
        self.stamina.check()
    }
}

impl<H: Host> Stats<H> {
    /// Only the host can describe the statuses, and make them again.
    pub fn state(&self, statuses: Vec<StoredStatus>) -> StatsState {
        StatsState { statuses, ..self.state_with(self.attributes_state()) }
    }

    pub fn restore(&mut self, mut state: StatsState, statuses: Vec<ActiveStatus<H>>) {
        let attributes = state.attributes.take();
        self.restore_counters(state);
        self.statuses.restore(statuses);
        self.restore_attributes(attributes.unwrap_or_default());
    }

    /// With no statuses.
    pub(in crate::combat) fn state_with(&self, attributes: Option<AttributesState>) -> StatsState {
        StatsState {
            vitals: self.vitals(),
            statuses: Vec::new(),
            attributes,
            dice: self.dice.clone(),
            knock_back: Some(self.knock_back).filter(KnockBack::is_fading),
            dead_ticks: self.dead_ticks,
        }
    }

    /// All but its statuses and attributes.
    pub(in crate::combat) fn restore_counters(&mut self, state: StatsState) {
        self.restore_vitals(state.vitals);
        // One from before there were dice leaves a chosen seed.
        if state.dice.seed() != 0 {
            self.dice = state.dice;
        }
        self.knock_back = state.knock_back.unwrap_or_default();
        self.dead_ticks = state.dead_ticks;
    }

    fn vitals(&self) -> VitalsState {
        VitalsState {
            health: self.health.state(),
            stamina: self.stamina.state(),
            part_tick: self.part_tick,
            early: Early {
                health: self.health.gauge().early,
                regenable: self.early_regenable,
                stamina: self.stamina.gauge.early,
                health_follows: self.health_follows,
            },
            part_health: self.health.gauge().progress,
            fractions: self.fractions,
        }
    }

    fn restore_vitals(&mut self, state: VitalsState) {
        self.health.restore(state.health);
        self.health.gauge_mut().progress = state.part_health;
        self.stamina.restore(state.stamina);
        self.part_tick = state.part_tick;
        self.set_early(state.early);
        self.fractions = state.fractions;
    }

    pub(super) fn set_early(&mut self, early: Early) {
        self.health.gauge_mut().early = early.health;
        self.early_regenable = early.regenable;
        self.stamina.gauge.early = early.stamina;
        self.health_follows = early.health_follows;
    }
}
