//! What a state holds of attributes: bases, and never a modified value. Gear and levels give
//! their modifiers again from their own states, so nothing counts twice.

use super::maxima::Maxima;
use super::{Attribute, Attributes, Grant, Modifier};
use crate::combat::{Cooldown, Host, Name, Stats};
use crate::files::{Fault, check_range};
use crate::kit::binary::Short;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct AttributesState {
    bases: Vec<StoredBase>,
    added: Vec<StoredGrant>,
    maxima: Maxima,
    cooldowns: Vec<Cooldown>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct StoredBase {
    attribute: Attribute,
    /// None for one that play has removed.
    base: Option<Short>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct StoredGrant {
    id: Name,
    modifiers: Vec<Modifier>,
}

impl AttributesState {
    pub(in crate::combat) fn check(&self) -> Result<(), Fault> {
        for Short(base) in self.bases.iter().filter_map(|stored| stored.base) {
            check_range("base", base, -Attribute::MAX, Attribute::MAX)?;
        }
        self.added.iter().flat_map(|grant| &grant.modifiers).try_for_each(Modifier::check)?;
        self.cooldowns.iter().try_for_each(Cooldown::check)?;
        self.maxima.check()
    }
}

impl<H: Host> Attributes<H> {
    fn stored_bases(&self) -> Vec<StoredBase> {
        let is_gone = |name: &Attribute| self.bases.iter().all(|(kept, _)| kept != name);
        let gone =
            self.designed.iter().filter(|(name, _)| is_gone(name)).map(|(name, _)| (name, None));
        let bases = self.bases.iter().map(|(name, base)| (name, Some(Short(*base)))).chain(gone);
        bases.map(|(name, base)| StoredBase { attribute: name.clone(), base }).collect()
    }

    fn state(&self, bases: Vec<StoredBase>) -> AttributesState {
        let store = |each: &Grant<H>| StoredGrant {
            id: each.id.clone(),
            modifiers: each.modifiers.clone(),
        };
        AttributesState {
            bases,
            added: self.added.iter().map(store).collect(),
            maxima: self.maxima,
            cooldowns: self.cooldowns.clone(),
        }
    }
}

impl<H: Host> Stats<H> {
    pub(in crate::combat) fn attributes_state(&self) -> Option<AttributesState> {
        let own = self.attributes.as_ref().filter(|own| own.has_state())?;
        Some(own.state(own.stored_bases()))
    }

    /// Without bases that are all as they were designed, since a state brings those back anyway.
    pub(in crate::combat) fn changed_attributes(&self) -> Option<AttributesState> {
        let own = self.attributes.as_ref()?;
        let bases = if own.bases == own.designed { Vec::new() } else { own.stored_bases() };
        Some(own.state(bases)).filter(|state| *state != AttributesState::default())
    }

    /// After the gauges and the statuses.
    pub(in crate::combat) fn restore_attributes(&mut self, state: AttributesState) {
        let is_assigned = self.is_assigned();
        let own = self.attributes_mut();
        let is_new = |name: &Attribute| state.bases.iter().all(|stored| stored.attribute != *name);
        let new = own.designed.iter().filter(|(name, _)| is_new(name)).cloned();
        let stored =
            state.bases.iter().filter_map(|each| Some((each.attribute.clone(), each.base?.0)));
        own.bases = stored.chain(new).collect();
        let restore = |StoredGrant { id, modifiers }| Grant { id, modifiers, ..Grant::default() };
        own.added = state.added.into_iter().map(restore).collect();
        own.maxima = state.maxima;
        own.awaited_bases = if is_assigned { state.maxima.bases() } else { [None; 2] };
        own.cooldowns = state.cooldowns;
        self.recompute();
    }
}
