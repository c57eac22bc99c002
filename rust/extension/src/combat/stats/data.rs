//! The values of a CombatStats, and what time and hits do to them. `told.rs` has the signals.

use super::synced::Described;
use super::told::Told;
use super::{CombatStats, StatsHandle};
use crate::combat::combat_pool::PoolData;
use crate::combat::hits::DefenceData;
use crate::combat::host::{Landing, Reaction};
use crate::combat::{CombatHit, PendingHit, Stats, mistakes, sync, vocabulary};
use crate::kit::{Loan, Sealed, Shared, SharedData, prelude::*};
use arcade_rules::combat::sync::Event;
use arcade_rules::combat::{self as rules, Attribute, HitResult, Spoils, Vocabulary};
use smart_default::SmartDefault;

type Out = Outbox<CombatStats>;
pub(super) type Bases = Vec<(Attribute, f64)>;

#[derive(SmartDefault)]
pub struct StatsData {
    pub stats: Stats,
    pub(super) owner: Option<InstanceId>,
    pub(super) defence: Option<Shared<DefenceData>>,
    pub(super) shield: Option<Shared<PoolData>>,
    pub(super) filter: Option<Sealed<Callable>>,
    pub(super) lent_bases: Loan<Bases>,
    #[default(0.25)]
    pub(super) knock_back_seconds: f64,
    pub(super) told: Told,
    /// They are in a running game's tree, and not disabled.
    pub(super) is_in_play: bool,
    /// The abilities that are being cast.
    pub casters: Vec<InstanceId>,
    /// That of the stats as a state or a snapshot left them.
    pub(super) rewound_revision: u64,
    /// On a server.
    pub(super) described: Option<Box<Described>>,
}

impl SharedData for StatsData {
    type Owner = CombatStats;

    fn report(&mut self, out: Out) {
        self.told.report(&self.stats, out);
    }

    #[inline]
    fn is_busy(&self) -> bool {
        self.stats.is_busy()
    }

    #[inline]
    fn pass(&mut self, seconds: f64, out: Out) {
        let ticks = self.stats.count_ticks(seconds);
        let mut ticks_left = ticks - self.advance(ticks, out);
        if self.stats.statuses.next_due() == Some(0) && !self.stats.is_replica {
            let Some(handle) = StatsHandle::find(out.id) else { return };
            let expected_hits = self.stats.statuses.ticks_within(ticks_left);
            kit::in_steps(out, expected_hits, move || handle.step(&mut ticks_left));
        }
    }
}

impl StatsData {
    /// None for one whom nobody should aim at.
    pub fn team_in_play(&self) -> Option<i64> {
        (self.is_in_play && !self.stats.health.is_dead()).then_some(self.stats.team)
    }

    pub fn mark_rewound(&mut self) {
        self.rewound_revision = self.stats.revision();
    }

    /// Whether its tags are as a state or a snapshot has put them back, its own or its gear's.
    pub fn is_rewound(&self) -> bool {
        self.rewound_revision == self.stats.revision()
    }

    pub fn has_shield(&self, pool: InstanceId) -> bool {
        self.shield.as_ref().is_some_and(|shield| shield.id() == pool)
    }

    /// Stops where a status is due. Returns the ticks that passed.
    #[inline]
    pub(super) fn advance(&mut self, ticks: i64, out: Out) -> i64 {
        let advanced = self.stats.advance(ticks);
        self.report_healing(advanced.healed, out);
        self.told.report_time(&self.stats, out);
        advanced.ticks
    }

    /// The defence may have changed since the last time, and a script may have edited `attributes` in place.
    #[inline]
    pub fn catch_up(&mut self) -> &mut Stats {
        match &self.defence {
            Some(defence) => defence.with_snapshot(|defence| self.stats.set_defence(Some(defence))),
            None => self.stats.set_defence(None),
        }
        if let Some(edited) = self.lent_bases.edited() {
            self.note_bases(&edited);
            self.stats.set_bases(edited);
        }
        &mut self.stats
    }

    /// The editor has its yellow triangle for their mistakes.
    pub(super) fn note_bases(&self, bases: &[(Attribute, f64)]) {
        let Some(owner) = self.owner else { return };
        let attributes = bases.iter().map(|(attribute, _)| attribute.clone()).collect();
        vocabulary::declare(owner, Vocabulary { attributes, ..Vocabulary::new() });
        let mistake = bases.iter().find_map(|(name, base)| rules::mistakes::of_base(name, *base));
        if mistake.is_some() && !kit::in_editor() {
            mistakes::tell::<CombatStats>(owner, |_| mistake);
        }
    }

    /// After they were changed through the rules.
    pub(super) fn show_bases(&mut self) {
        self.note_bases(self.stats.bases());
        self.lent_bases.update(|| self.stats.bases().to_vec());
    }

    /// `for_scripts` is there if anything listens.
    pub(super) fn land(
        &mut self,
        hit: &mut PendingHit,
        for_scripts: Option<&Sealed<Gd<CombatHit>>>,
        out: Out,
    ) -> Landing {
        let landing = match usable(&self.shield) {
            Some(shield) => shield.edit(|shield, _| self.stats.land(hit, Some(&mut shield.pool))),
            None => self.stats.land(hit, None),
        };
        self.told.report_hit(&self.stats, hit, for_scripts, &landing.result, out);
        landing
    }

    pub(super) fn preview(&mut self, hit: &PendingHit) -> [i64; 2] {
        self.catch_up();
        match usable(&self.shield) {
            Some(shield) => shield.with(|shield| self.stats.preview(hit, Some(&shield.pool))),
            None => self.stats.preview(hit, None),
        }
    }

    /// As the attacker.
    pub(super) fn take_spoils(
        &mut self,
        hit: &PendingHit,
        result: &HitResult,
        out: Out,
    ) -> Vec<Reaction> {
        if self.stats.is_replica {
            return Vec::new();
        }
        let Spoils { healed, experience, reactions } = self.stats.take_spoils(hit, result);
        self.report_healing(healed, out);
        if experience > 0 {
            sync::tell_soon(out, Event::ExperienceEarned(experience as u32));
            out.experience_earned(experience);
        }
        reactions
    }

    #[inline]
    pub(super) fn report_healing(&mut self, healed: i64, out: Out) {
        if healed > 0 {
            sync::tell_soon(out, Event::Healed(healed as u32));
            self.told.report_healing(&self.stats, healed, out);
        }
    }
}

fn usable(shield: &Option<Shared<PoolData>>) -> Option<&Shared<PoolData>> {
    shield.as_ref().filter(|shield| shield.is_alive() && kit::is_id_in_reach(shield.id()))
}
