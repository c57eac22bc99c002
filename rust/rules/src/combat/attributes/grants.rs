//! What a creature has been given: modifiers, tags and triggers, each under an id.

use super::maxima::Maxima;
use super::{Attribute, Circle, Modifier};
use crate::combat::{ActiveTrigger, Cooldown, Host, Name, Stats};

/// What one item, level or call gives.
#[derive(Clone, Default)]
pub struct Grant<H: Host> {
    pub id: Name,
    pub modifiers: Vec<Modifier>,
    pub tags: Vec<Name>,
    pub triggers: Vec<ActiveTrigger<H>>,
}

/// A creature has this only while there is something in it.
#[derive(Clone, Default)]
pub struct Attributes<H: Host> {
    pub(super) bases: Vec<(Attribute, f64)>,
    /// The bases as play began.
    pub(super) designed: Vec<(Attribute, f64)>,
    /// From `add_modifiers`. A state holds these.
    pub(super) added: Vec<Grant<H>>,
    /// By the host's id of the giver, whose own state holds them.
    pub(super) given: Vec<(i64, Vec<Grant<H>>)>,
    pub(super) maxima: Maxima,
    /// A replica's bases of its maxima as they were loaded. Each waits for the gear that makes it fit.
    pub(super) awaited_bases: [Option<f64>; 2],
    pub(super) circle: Option<Circle>,
    pub cooldowns: Vec<Cooldown>,
}

impl<H: Host> Attributes<H> {
    pub fn grants(&self) -> impl Iterator<Item = &Grant<H>> {
        self.added.iter().chain(self.given.iter().flat_map(|(_, grants)| grants))
    }

    pub(super) fn has_state(&self) -> bool {
        let has_bases = !self.bases.is_empty() || !self.designed.is_empty();
        has_bases
            || !self.added.is_empty()
            || !self.cooldowns.is_empty()
            || self.maxima != Maxima::default()
    }

    pub(super) fn is_empty(&self) -> bool {
        !self.has_state()
            && self.given.is_empty()
            && self.circle.is_none()
            && self.awaited_bases == [None; 2]
    }
}

impl<H: Host> Stats<H> {
    /// They take the place of any with this id. A circle of `per` changes nothing.
    pub fn add_modifiers(&mut self, id: Name, modifiers: Vec<Modifier>) -> Result<(), Circle> {
        let before = self.attributes_mut().added.clone();
        let had_circle = self.circle().cloned();
        let added = &mut self.attributes_mut().added;
        added.retain(|grant| grant.id != id);
        added.push(Grant { id, modifiers, ..Grant::default() });
        let circle = self.formula(&[]).circle.filter(|new| Some(new) != had_circle.as_ref());
        if circle.is_some() {
            self.attributes_mut().added = before;
        }
        self.recompute();
        circle.map_or(Ok(()), Err)
    }

    pub fn remove_modifiers(&mut self, id: &str) {
        self.attributes_mut().added.retain(|grant| grant.id != id);
        self.recompute();
    }

    /// They take the place of all that this giver gave before, which is returned.
    pub fn set_grants(&mut self, giver: i64, grants: Vec<Grant<H>>) -> Vec<Grant<H>> {
        let given = &mut self.attributes_mut().given;
        let before = given.extract_if(.., |(other, _)| *other == giver).next();
        if !grants.is_empty() {
            let place = given.partition_point(|(other, _)| *other < giver);
            given.insert(place, (giver, grants));
        }
        self.recompute();
        before.map(|(_, grants)| grants).unwrap_or_default()
    }

    /// Among the modifiers of its statuses and gear, which could not be refused.
    pub fn circle(&self) -> Option<&Circle> {
        self.attributes.as_ref()?.circle.as_ref()
    }

    /// Those of its statuses and its grants, some perhaps twice.
    pub fn tags(&self) -> impl Iterator<Item = &Name> {
        let of_statuses = self.statuses.all().iter().flat_map(|each| &each.status.tags);
        let of_grants = self.grants().filter(|_| self.copy.is_none()).flat_map(|grant| &grant.tags);
        of_statuses.chain(of_grants).chain(self.copy.iter().flat_map(|copy| copy.tags()))
    }

    pub fn has_tag(&self, tag: &str) -> bool {
        self.tags().any(|own| own == tag)
    }

    pub(in crate::combat) fn grants(&self) -> impl Iterator<Item = &Grant<H>> {
        self.attributes.iter().flat_map(|attributes| attributes.grants())
    }

    pub(in crate::combat) fn attributes_mut(&mut self) -> &mut Attributes<H> {
        self.attributes.get_or_insert_default()
    }
}
