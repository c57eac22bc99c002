//! Which upgrades are held, and what they give the wielder.

use super::*;
use crate::combat::Grant;
use arcade_rules::weapons::Upgrade;
use std::collections::{BTreeMap, BTreeSet};

impl CombatLoadout {
    /// Without an id an upgrade is left out, and of two with one id the second.
    pub(super) fn pool_upgrades(&self) -> Vec<Gd<CombatUpgrade>> {
        let mut ids = BTreeSet::from([Name::default()]);
        kit::filled(&self.pool).filter(|each| ids.insert(each.bind().key().into())).collect()
    }

    /// Of the pool, and then of the gifts, which are never on offer.
    pub(super) fn known_rules(&self) -> Vec<Upgrade> {
        let of_pool = self.pool_upgrades().into_iter().map(|each| each.bind().rules());
        let of_gifts =
            self.gifts.iter().map(|each| Upgrade { offered: false, ..each.bind().rules() });
        of_pool.chain(of_gifts).collect()
    }

    pub(super) fn named(&self, ids: &[Name]) -> Vec<Gd<CombatUpgrade>> {
        let mut by_id = BTreeMap::new();
        for upgrade in self.gifts.iter().cloned().chain(kit::filled(&self.pool)) {
            let id = Name::from(upgrade.bind().key());
            by_id.entry(id).or_insert(upgrade);
        }
        ids.iter().filter_map(|id| by_id.get(id).cloned()).collect()
    }

    /// The argument of `give`.
    pub(super) fn find_given(&self, given: &Variant) -> Option<Gd<CombatUpgrade>> {
        if !matches!(given.get_type(), VariantType::STRING | VariantType::STRING_NAME) {
            return kit::object::<Self, _>("upgrade", given);
        }
        let found = self.named(&[given.to_string().into()]).pop();
        let unknown = || format!("must be the id of an upgrade in the pool, not \"{given}\"");
        kit::argument::<Self, _>("upgrade", found.ok_or_else(unknown))
    }

    pub(super) fn take_choice(&mut self, chosen: &Gd<CombatUpgrade>, out: Outbox<Self>) {
        let upgrade = chosen.bind().rules();
        self.change_held(upgrade.max_health, out, |loadout, known| loadout.choose(&upgrade, known));
        let gain = self.loadout.health_growth;
        if let Some(wielder) = self.wielder_stats().filter(|_| gain > 0) {
            wielder.cure(|stats| stats.raise_max_health(gain));
        }
    }

    /// Returns whether there was room for it. A further copy counts as the one that is held.
    pub(super) fn take_gift(&mut self, given: Gd<CombatUpgrade>, out: Outbox<Self>) -> bool {
        let upgrade = given.bind().rules();
        if upgrade.id.is_empty() {
            kit::later(|| {
                kit::refuse::<Self>("upgrade", "must have an id, by which it is held and saved")
            });
            return false;
        }
        let copies = self.loadout.copies(&upgrade.id);
        if copies == 0 && !self.pool_upgrades().contains(&given) {
            self.gifts.push(given);
        }
        let healing = if copies < upgrade.max_copies { upgrade.max_health } else { 0 };
        self.change_held(healing, out, |loadout, known| loadout.give(&upgrade, known))
    }

    /// `healing` is what the change adds to the wielder's maximum, and to his health.
    pub(super) fn change_held<R>(
        &mut self,
        healing: i64,
        out: Outbox<Self>,
        change: impl FnOnce(&mut Loadout, &[Upgrade]) -> R,
    ) -> R {
        self.need_seed();
        let known = self.known_rules();
        let result = change(&mut self.loadout, &known);
        let orphaned = self.loadout.take_orphaned_health(&known);
        let is_gone = |gift: &mut Gd<CombatUpgrade>| self.loadout.copies(gift.bind().key()) == 0;
        let gone = Vec::from_iter(self.gifts.extract_if(.., is_gone));
        // Their scripts may run as they are freed.
        kit::later(move || drop(gone));
        let Some(wielder) = self.wielder_stats().filter(|_| !kit::in_editor()) else {
            return result;
        };
        if orphaned > 0 {
            wielder.cure(|stats| stats.raise_max_health(-orphaned).max(0));
        }
        if healing > 0 {
            let (giver, grants) = (out.id.to_i64(), self.grants());
            wielder.cure(|stats| {
                stats.heal_with(healing, |stats| _ = stats.set_grants(giver, grants))
            });
        }
        result
    }

    /// For the balance table: those that it would give as a game begins.
    pub fn starting_grants(&self) -> Vec<Grant> {
        let starting = Vec::from_iter(kit::filled(&self.starting_upgrades));
        let known = Vec::from_iter(starting.iter().map(|each| each.bind().rules()));
        let mut loadout = Loadout::default();
        for upgrade in known.iter().filter(|upgrade| !upgrade.id.is_empty()) {
            loadout.give(upgrade, &known);
        }
        let upgrade_of = |id: &Name| starting.iter().find(|each| each.bind().key() == id);
        let held = loadout.state.held.iter().filter_map(upgrade_of);
        held.map(|each| each.bind().grant(self.rack.get().is_some(), true)).collect()
    }

    /// One for each copy held.
    pub(super) fn grants(&self) -> Vec<Grant> {
        let has_rack = self.rack.get().is_some();
        let mut in_base = self.loadout.state.health_in_base.clone();
        let mut grants = Vec::new();
        for upgrade in self.named(&self.loadout.state.held) {
            let upgrade = upgrade.bind();
            let place = in_base.iter().position(|id| id == upgrade.key());
            let is_in_base = place.map(|place| in_base.remove(place)).is_some();
            grants.push(upgrade.grant(has_rack, !is_in_base));
        }
        let growth = self.loadout.growth_modifier();
        if (!has_rack || self.loadout.growth_for_all_hits) && !growth.changes_nothing() {
            grants.push(Grant { id: "growth".into(), modifiers: vec![growth], ..Grant::default() });
        }
        grants
    }
}
