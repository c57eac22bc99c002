//! What a CombatStats has set between a hit and its health.

use super::Gauges;
use crate::combat::{Blow, CombatDefence, CombatPool, DamageType, DefenceSheet, PoolGauge};
use crate::kit::{self, Sendable, Shared, prelude::*};
use arcade_rules::combat::Outcome;

#[derive(Default)]
pub(super) struct Guard {
    defence: Option<Defence>,
    shield: Link<CombatPool>,
    shield_gauge: Option<Shared<PoolGauge>>,
    filter: Sendable<Option<Callable>>,
}

struct Defence {
    resource: Sendable<Gd<CombatDefence>>,
    sheet: Shared<DefenceSheet>,
}

impl Gauges {
    pub(super) fn defence(&self) -> Option<Gd<CombatDefence>> {
        self.guard.defence.as_ref().map(|defence| defence.resource.0.clone())
    }

    pub(super) fn defence_id(&self) -> Option<InstanceId> {
        self.guard.defence.as_ref().map(|defence| defence.sheet.id())
    }

    pub(super) fn set_defence(&mut self, resource: Option<Gd<CombatDefence>>) {
        self.guard.defence = resource
            .map(|resource| Defence { sheet: Shared::of(&resource), resource: Sendable(resource) });
        self.vitals.defence = Default::default();
        self.read_defence();
    }

    /// The Resource may have changed since.
    pub(super) fn read_defence(&mut self) {
        if let Some(defence) = &self.guard.defence {
            self.vitals.defence = defence.sheet.lock().defence;
        }
    }

    pub(super) fn resistance(&self, damage_type: &DamageType) -> f64 {
        let defence = self.guard.defence.as_ref();
        defence.map_or(0.0, |defence| defence.sheet.lock().resistance(damage_type))
    }

    pub(super) fn shield(&self) -> Link<CombatPool> {
        self.guard.shield.clone()
    }

    pub(super) fn set_shield(&mut self, shield: Link<CombatPool>) {
        self.guard.shield_gauge = shield.assigned().as_ref().map(Shared::of);
        self.guard.shield = shield;
    }

    pub(super) fn hit_filter(&self) -> Callable {
        self.guard.filter.0.clone().unwrap_or_else(Callable::invalid)
    }

    pub(super) fn set_hit_filter(&mut self, filter: Callable) {
        self.guard.filter.0 = (!filter.is_null()).then_some(filter);
    }

    /// One whose object has been freed counts as none.
    pub(super) fn working_filter(&self) -> Option<Callable> {
        self.guard.filter.as_ref().filter(|filter| filter.is_valid()).cloned()
    }

    /// For a blow that was not refused.
    pub(super) fn take(&mut self, blow: &Blow) -> Outcome {
        let resistance = self.resistance(&blow.damage_type);
        let is_there =
            |shield: &&Shared<PoolGauge>| shield.is_alive() && kit::is_id_in_reach(shield.id());
        let outcome = match self.guard.shield_gauge.as_ref().filter(is_there) {
            Some(shield) => {
                shield.change(|pool| self.vitals.take(&blow.hit, resistance, Some(pool)))
            }
            None => self.vitals.take(&blow.hit, resistance, None),
        };
        if !outcome.killed {
            self.take_statuses_of(blow);
        }
        outcome
    }
}
