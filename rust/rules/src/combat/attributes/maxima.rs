//! `max_health` and `max_stamina` as attributes. The gauges hold the modified values.

use super::formula::Formula;
use super::{Attribute, Attributes, BuiltIn};
use crate::combat::{Host, Share, Stats};
use crate::files::{Fault, check_range};
use serde::{Deserialize, Serialize};

const HEALTH: Attribute = Attribute::BuiltIn(BuiltIn::MaxHealth);
const STAMINA: Attribute = Attribute::BuiltIn(BuiltIn::MaxStamina);

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Maxima {
    /// None while the gauge's maximum is the base.
    health_base: Option<f64>,
    stamina_base: Option<f64>,
    health_share: Option<Share<i64>>,
    /// Of health and regenable health together.
    regenable_share: Option<Share<i64>>,
    stamina_share: Option<Share<i64>>,
}

impl Maxima {
    pub fn bases(&self) -> [Option<f64>; 2] {
        [self.health_base, self.stamina_base]
    }

    pub fn check(&self) -> Result<(), Fault> {
        for base in self.bases().into_iter().flatten() {
            check_range("maxima.base", base, -Attribute::MAX, Attribute::MAX)?;
        }
        let shares = [self.health_share, self.regenable_share, self.stamina_share];
        shares.iter().flatten().try_for_each(Share::check)
    }
}

/// Where a maximum is about to be.
pub(super) struct Maximum {
    base: Option<f64>,
    value: i64,
}

impl<H: Host> Stats<H> {
    /// It moves the base, so that the maximum reads as assigned.
    pub fn set_max_health(&mut self, max: i64) {
        self.assign_maximum(&HEALTH, max);
    }

    pub fn set_max_stamina(&mut self, max: i64) {
        self.assign_maximum(&STAMINA, max);
    }

    /// For gauges that have been given a maximum from outside, which is to be their base.
    pub(in crate::combat) fn forget_bases(&mut self, maxima: impl Iterator<Item = BuiltIn>) {
        for maximum in maxima {
            *self.base_mut(&maximum.into()) = None;
        }
        self.recompute();
    }

    /// For stats that were a server's until now.
    pub(in crate::combat) fn inherit_bases(
        &mut self,
        bases: Vec<(Attribute, f64)>,
        maxima: [f64; 2],
    ) {
        let [health_base, stamina_base] = maxima.map(Some);
        self.attributes_mut().maxima = Maxima { health_base, stamina_base, ..Maxima::default() };
        self.set_bases(bases);
    }

    pub(super) fn base_of_maximum(&self, attribute: &Attribute) -> Option<f64> {
        if let Some(copy) = &self.copy {
            return copy.base_of_maximum(attribute);
        }
        let maxima = self.attributes.as_ref().map(|attributes| &attributes.maxima);
        let (base, max) = match *attribute {
            Attribute::BuiltIn(BuiltIn::MaxHealth) => {
                (maxima.and_then(|maxima| maxima.health_base), self.health.max())
            }
            Attribute::BuiltIn(BuiltIn::MaxStamina) => {
                (maxima.and_then(|maxima| maxima.stamina_base), self.stamina.max())
            }
            _ => return None,
        };
        Some(base.unwrap_or(max as f64))
    }

    /// A full gauge follows, and any other keeps its value.
    pub(super) fn set_base_of_maximum(&mut self, attribute: &Attribute, base: f64) {
        *self.base_mut(attribute) = Some(base);
        *self.awaited_base_mut(attribute) = None;
        let max = self.formula(&[]).value(attribute) as i64;
        self.set_gauge_max(attribute, max);
        let gauge = if *attribute == HEALTH { self.health.gauge() } else { self.stamina.gauge() };
        // A config file wins over the rest of the set-up.
        if gauge.max() != max {
            *self.base_mut(attribute) = None;
        }
        self.recompute();
    }

    /// A replica is told its maxima, with the original's modifiers already in them.
    pub(super) fn fit_bases_to_maxima(&mut self) {
        for (attribute, max) in [(HEALTH, self.health.max()), (STAMINA, self.stamina.max())] {
            let current = *self.base_mut(&attribute);
            let awaited = *self.awaited_base_mut(&attribute);
            if awaited.is_some() && self.try_base(&attribute, awaited, max) {
                *self.awaited_base_mut(&attribute) = None;
                continue;
            }
            // Many bases round to one maximum. One that fits is kept, and a whole one is the likeliest.
            if self.try_base(&attribute, current, max) {
                continue;
            }
            let exact = self.formula(&[]).base_for(&attribute, max as f64);
            for base in [exact.map(f64::round), exact.map(f64::ceil), exact] {
                if self.try_base(&attribute, base, max) {
                    break;
                }
            }
        }
    }

    /// Sets the base, and returns whether it gives this maximum.
    fn try_base(&mut self, attribute: &Attribute, base: Option<f64>, max: i64) -> bool {
        *self.base_mut(attribute) = base;
        self.formula(&[]).value(attribute) == max as f64
    }

    pub(super) fn maxima_from(
        &self,
        formula: &mut Formula<impl Fn(&Attribute) -> f64>,
    ) -> [Maximum; 2] {
        [HEALTH, STAMINA].map(|attribute| {
            let (base, value) = (self.base(&attribute), formula.value(&attribute));
            let differs = formula.is_modified(&attribute) || base != value;
            Maximum { base: differs.then_some(base), value: value as i64 }
        })
    }

    /// Each gauge keeps its share, so nobody is hurt, healed or killed.
    pub(super) fn move_maxima(&mut self, [health, stamina]: [Maximum; 2]) {
        let is_assigned = self.is_assigned();
        let maxima = &mut self.attributes.get_or_insert_default().maxima;
        maxima.health_base = health.base;
        maxima.stamina_base = stamina.base;
        if is_assigned {
            return;
        }
        self.health.rescale(health.value, &mut maxima.health_share, &mut maxima.regenable_share);
        self.stamina.edit_gauge(|gauge| gauge.rescale(stamina.value, &mut maxima.stamina_share));
    }

    /// A maximum of 1 is always full, so this asks what health was before a modifier moved that.
    pub(in crate::combat) fn is_unhurt(&self) -> bool {
        let share = self.attributes.as_ref().and_then(|own| own.maxima.health_share);
        self.health.gauge().is_full() && share.is_none()
    }

    /// After the gauges may have changed.
    #[inline]
    pub(in crate::combat) fn forget_stale_shares(&mut self) {
        let Some(Attributes { maxima, .. }) = self.attributes.as_deref_mut() else { return };
        let (health, stamina) = (&self.health, &self.stamina);
        let with_regenable = health.value() + health.regenable();
        Share::forget_if_stale(&mut maxima.health_share, health.value(), health.max());
        Share::forget_if_stale(&mut maxima.regenable_share, with_regenable, health.max());
        Share::forget_if_stale(&mut maxima.stamina_share, stamina.value(), stamina.max());
    }

    fn assign_maximum(&mut self, attribute: &Attribute, max: i64) {
        let is_plain = self.attributes.is_none();
        if is_plain || self.is_assigned() || self.sheet.value(attribute) == max as f64 {
            self.set_gauge_max(attribute, max);
            return self.refresh_attributes();
        }
        let base = self.formula(&[]).base_for(attribute, max as f64);
        self.set_base_of_maximum(attribute, base.unwrap_or(max as f64));
    }

    fn set_gauge_max(&mut self, attribute: &Attribute, max: i64) {
        if *attribute == HEALTH {
            self.set_health_gauge_max(max);
        } else {
            let is_assigned = self.is_assigned();
            self.stamina.edit_gauge(|gauge| gauge.assign_max(max, is_assigned));
        }
    }

    fn base_mut(&mut self, attribute: &Attribute) -> &mut Option<f64> {
        let maxima = &mut self.attributes_mut().maxima;
        if *attribute == HEALTH { &mut maxima.health_base } else { &mut maxima.stamina_base }
    }

    fn awaited_base_mut(&mut self, attribute: &Attribute) -> &mut Option<f64> {
        let [health, stamina] = &mut self.attributes_mut().awaited_bases;
        if *attribute == HEALTH { health } else { stamina }
    }
}
