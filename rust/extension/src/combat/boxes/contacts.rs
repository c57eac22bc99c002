//! The hurtboxes that a hitbox touches, and from those the stats that it may strike.

use super::hurtbox::HurtboxData;
use crate::combat::StatsHandle;
use crate::combat::creature::belongs;
use crate::kit::{Shared, prelude::*};
use arcade_rules::combat::Strikes;
use std::collections::{BTreeMap, BTreeSet};

/// Whom a hitbox is about to strike, and where.
pub(super) struct Target {
    pub stats: StatsHandle,
    pub multiplier: f64,
    pub hurtbox: InstanceId,
}

/// By hurtbox.
#[derive(Default)]
pub(super) struct Contacts {
    awake: BTreeMap<InstanceId, Contact>,
    /// The dead, who cost nothing until one of them is revived.
    corpses: BTreeMap<InstanceId, Contact>,
}

struct Contact {
    hurtbox: Shared<HurtboxData>,
    /// The stats that it had when it was found to be the attacker's own.
    attackers_stats: Option<InstanceId>,
}

impl Contact {
    fn stats(&self) -> Option<InstanceId> {
        self.hurtbox.with(|data| data.stats)
    }

    fn is_open(&self, stats: InstanceId, strikes: &Strikes<InstanceId>) -> bool {
        self.attackers_stats != Some(stats) && strikes.may_strike(stats)
    }
}

impl Contacts {
    pub fn add(&mut self, hurtbox: Shared<HurtboxData>) {
        self.remove(hurtbox.id());
        self.awake.insert(hurtbox.id(), Contact { hurtbox, attackers_stats: None });
    }

    /// Returns whether it was there.
    pub fn remove(&mut self, hurtbox: InstanceId) -> bool {
        self.awake.remove(&hurtbox).or_else(|| self.corpses.remove(&hurtbox)).is_some()
    }

    /// Returns whether there were others.
    pub fn keep_only(&mut self, hurtboxes: &[InstanceId]) -> bool {
        let (kept, before) =
            (BTreeSet::from_iter(hurtboxes), self.awake.len() + self.corpses.len());
        self.awake.retain(|hurtbox, _| kept.contains(hurtbox));
        self.corpses.retain(|hurtbox, _| kept.contains(hurtbox));
        self.awake.len() + self.corpses.len() < before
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
            strikes.has_refused(*stats)
                && StatsHandle::find(*stats)
                    .is_some_and(|own| own.read(|stats| stats.health.is_dead()))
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
    ) -> Vec<Target> {
        let mut targets = Vec::new();
        for (&hurtbox, contact) in &mut self.awake {
            let Some(id) = contact.stats().filter(|id| contact.is_open(*id, strikes)) else {
                continue;
            };
            if attacker.is_some_and(|attacker| belongs(id, attacker) || belongs(hurtbox, attacker))
            {
                contact.attackers_stats = Some(id);
                continue;
            }
            if let Some(stats) =
                StatsHandle::find(id).filter(|stats| !stats.read(|stats| stats.is_replica))
            {
                let multiplier = contact.hurtbox.with(|data| data.multiplier);
                targets.push(Target { stats, multiplier, hurtbox });
            }
        }
        if targets.len() > 1 {
            targets.sort_by(|a, b| b.multiplier.total_cmp(&a.multiplier));
            let mut chosen = BTreeSet::new();
            targets.retain(|target| chosen.insert(target.stats.id()));
            // The order must not depend on the multipliers.
            targets.sort_by_key(|target| target.stats.id());
        }
        targets
    }
}
