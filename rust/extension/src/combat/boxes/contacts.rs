//! The hurtboxes that a hitbox touches, and from those the stats that it may strike.

use super::aim::Aim;
use super::hurtbox::Exposure;
use crate::combat::{Fighter, belongs};
use crate::kit::{Shared, prelude::*};
use arcade_rules::combat::Strikes;
use std::collections::{BTreeMap, BTreeSet};

/// By hurtbox.
#[derive(Default)]
pub(super) struct Contacts {
    awake: BTreeMap<InstanceId, Contact>,
    /// The dead, who cost nothing until one of them is revived.
    corpses: BTreeMap<InstanceId, Contact>,
}

struct Contact {
    hurtbox: Shared<Exposure>,
    /// The stats that it had when it was found to be the attacker's own.
    attackers_stats: Option<InstanceId>,
}

impl Contact {
    fn stats(&self) -> Option<InstanceId> {
        self.hurtbox.lock().stats.id()
    }

    fn is_open(&self, stats: InstanceId, strikes: &Strikes<InstanceId>) -> bool {
        self.attackers_stats != Some(stats) && strikes.may_strike(stats)
    }
}

impl Contacts {
    pub fn add(&mut self, hurtbox: Shared<Exposure>) {
        self.remove(hurtbox.id());
        self.awake.insert(hurtbox.id(), Contact { hurtbox, attackers_stats: None });
    }

    /// Returns whether it was there.
    pub fn remove(&mut self, hurtbox: InstanceId) -> bool {
        self.awake.remove(&hurtbox).or_else(|| self.corpses.remove(&hurtbox)).is_some()
    }

    pub fn is_empty(&self) -> bool {
        self.awake.is_empty() && self.corpses.is_empty()
    }

    pub fn awake_count(&self) -> i64 {
        self.awake.len() as i64
    }

    pub fn awake_stats(&self) -> BTreeSet<InstanceId> {
        self.awake.values().filter_map(Contact::stats).collect()
    }

    pub fn forget_attacker(&mut self) {
        for contact in self.awake.values_mut() {
            contact.attackers_stats = None;
        }
    }

    /// One with no stats may yet be given some.
    pub fn have_work(&self, strikes: &Strikes<InstanceId>) -> bool {
        let has_work =
            |contact: &Contact| contact.stats().is_none_or(|id| contact.is_open(id, strikes));
        self.awake.values().any(has_work)
    }

    /// Sets aside the dead who have refused the hit. Returns their stats.
    pub fn set_corpses_aside(&mut self, strikes: &mut Strikes<InstanceId>) -> Vec<InstanceId> {
        let is_corpse = |stats: &InstanceId| {
            strikes.has_refused(*stats) && Fighter::find(*stats).is_some_and(|own| own.is_dead())
        };
        let mut dead = Vec::new();
        self.corpses.extend(self.awake.extract_if(.., |_, contact| {
            let stats = contact.stats().filter(is_corpse);
            dead.extend(stats);
            stats.is_some()
        }));
        dead.iter().for_each(|stats| strikes.forget_refusal(*stats));
        dead
    }

    pub fn wake_corpses(&mut self, strikes: &mut Strikes<InstanceId>) {
        for stats in self.corpses.values().filter_map(Contact::stats) {
            strikes.note_refusal(stats);
        }
        self.awake.append(&mut self.corpses);
    }

    /// One for each set of stats, through its hurtbox with the highest multiplier.
    pub fn choose(
        &mut self,
        strikes: &Strikes<InstanceId>,
        attacker: Option<InstanceId>,
    ) -> Vec<Aim> {
        let mut aims = Vec::new();
        for (&hurtbox, contact) in &mut self.awake {
            let Some(id) = contact.stats().filter(|id| contact.is_open(*id, strikes)) else {
                continue;
            };
            if attacker.is_some_and(|attacker| belongs(id, attacker) || belongs(hurtbox, attacker))
            {
                contact.attackers_stats = Some(id);
                continue;
            }
            if let Some(stats) = Fighter::find(id).filter(|stats| !stats.lock().vitals.is_replica) {
                aims.push(Aim { stats, exposure: contact.hurtbox.lock().clone(), hurtbox });
            }
        }
        if aims.len() > 1 {
            aims.sort_by(|a, b| b.exposure.multiplier.total_cmp(&a.exposure.multiplier));
            let mut chosen = BTreeSet::new();
            aims.retain(|aim| chosen.insert(aim.stats.id()));
            // The order must not depend on the multipliers.
            aims.sort_by_key(|aim| aim.stats.id());
        }
        aims
    }
}
