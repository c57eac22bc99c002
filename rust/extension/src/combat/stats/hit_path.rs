//! The one path of a hit, with no node borrowed. The rules' `resolve.rs` has its arithmetic.

use super::{CombatStats, Delivery, StatsHandle, reactions};
use crate::combat::hits::{CombatResult, filter};
use crate::combat::host::Landing;
use crate::combat::{CombatHit, PendingHit, debugger, sync};
use crate::kit::{Sealed, prelude::*};
use arcade_rules::combat::{HitResult, KnockBack, Refusal};

pub type Outcome = Result<HitResult, Refusal>;

/// What becomes of a hit. It is filled in place, since returning it from each lock is slow.
#[derive(Default)]
struct Arrival {
    /// The copy that a filter worked on.
    filtered: Option<Gd<CombatHit>>,
    landing: Landing,
}

impl StatsHandle {
    /// A filter may run, so no node at all may be borrowed.
    pub fn take_hit(&self, hit: &mut PendingHit, delivery: &Delivery) -> Outcome {
        self.deliver(hit, delivery, false).0
    }

    /// With its result, if that is wanted or anything listens.
    #[inline]
    pub fn deliver(
        &self,
        hit: &mut PendingHit,
        delivery: &Delivery,
        wants_result: bool,
    ) -> (Outcome, Option<Gd<CombatResult>>) {
        self.arm(hit, delivery);
        let mut arrival = Arrival::default();
        let outcome = self.resolve(hit, delivery, &mut arrival).map(|()| arrival.landing.result);
        // A script may just have freed them.
        if !self.is_alive() || outcome == Err(Refusal::Remote) {
            return (outcome, None);
        }
        let was_filtered = arrival.filtered.is_some();
        let result = self.announce(hit, arrival.filtered, delivery, outcome, wants_result);
        if outcome.is_ok() {
            self.follow_up(hit, delivery, arrival.landing);
        } else if outcome == Err(Refusal::Dodged) {
            let reactions = self.edit(|data, _| data.stats.answer_dodge(hit));
            let attacker = delivery.attacker.as_ref().filter(|stats| stats.is_alive());
            reactions::queue(self, attacker, reactions);
        }
        if sync::is_online() {
            self.tell_of_hit(hit, delivery, outcome, was_filtered);
        }
        (outcome, result)
    }

    /// For a script's call. Returns the health lost.
    pub fn take_hit_and_flush(&self, hit: &mut PendingHit, hurtbox: Option<InstanceId>) -> i64 {
        let delivery = Delivery { hurtbox, ..Delivery::from_source(&hit.source) };
        let outcome = self.take_hit(hit, &delivery);
        kit::flush();
        outcome.map_or(0, |result| result.lost)
    }

    /// For a caller that has a node borrowed. With a filter, the hit waits its turn in the queue.
    pub fn take_hit_soon(&self, mut hit: PendingHit, delivery: Delivery) {
        if self.usable_filter().is_some() {
            let this = self.clone();
            self.out().then(move |_| _ = this.take_hit(&mut hit, &delivery));
        } else {
            _ = self.take_hit(&mut hit, &delivery);
        }
    }

    /// The least and the most health that it could take.
    pub fn preview(&self, mut hit: PendingHit) -> [i64; 2] {
        let delivery = Delivery::from_source(&hit.source);
        self.arm(&mut hit, &delivery);
        self.with(|data| data.preview(&hit))
    }

    fn arm(&self, hit: &mut PendingHit, delivery: &Delivery) {
        let Some(attacker) = delivery.attacker.as_ref().filter(|stats| stats.is_alive()) else {
            return;
        };
        hit.is_own = attacker.id() == self.id();
        attacker.read(|stats| {
            hit.source_team.get_or_insert(stats.team);
            hit.arm(stats.sheet());
        });
    }

    /// Most hits meet no script on the way, and take one lock.
    fn resolve(
        &self,
        hit: &mut PendingHit,
        delivery: &Delivery,
        Arrival { filtered, landing }: &mut Arrival,
    ) -> Result<(), Refusal> {
        let is_heard = self.out().is_heard(CombatStats::HIT_TAKEN);
        let has_landed = self.edit(|data, out| {
            data.catch_up();
            data.stats.admit(hit)?;
            let meets_no_script = !is_heard && data.filter.is_none();
            if meets_no_script {
                *landing = data.land(hit, None, out);
            }
            Ok(meets_no_script)
        })?;
        if has_landed {
            return Ok(());
        }
        if let Some(filter) = self.usable_filter() {
            *filtered = Some(filter::apply(filter.open(), hit).ok_or(Refusal::Filtered)?);
            // For any status that it has added.
            self.arm(hit, delivery);
        }
        let describe = || is_heard.then(|| CombatHit::describing(hit));
        let for_scripts = filtered.clone().or_else(describe).map(Sealed::new);
        if !self.is_alive() {
            return Err(Refusal::Dead);
        }
        self.edit(|data, out| {
            // The filter may have changed the stats too.
            data.catch_up();
            data.stats.refusal(hit).map_or(Ok(()), Err)?;
            *landing = data.land(hit, for_scripts.as_ref(), out);
            Ok(())
        })
    }

    /// No result is built if nobody listens.
    pub(super) fn announce(
        &self,
        hit: &PendingHit,
        filtered: Option<Gd<CombatHit>>,
        delivery: &Delivery,
        outcome: Outcome,
        is_wanted: bool,
    ) -> Option<Gd<CombatResult>> {
        if debugger::is_on() {
            debugger::note_hit(self, hit, delivery, outcome);
        }
        if let Err(refusal) = outcome
            && self.out().is_heard(CombatStats::HIT_REFUSED)
        {
            self.out().hit_refused(&CombatHit::describing(hit), refusal.name());
        }
        let attacker = delivery.attacker.as_ref().map(StatsHandle::out);
        let attacker = attacker.filter(|out| out.is_heard(CombatStats::HIT_DEALT));
        if !is_wanted && attacker.is_none() && !self.out().is_heard(CombatStats::HIT_RESOLVED) {
            return None;
        }
        let result = CombatResult::of(hit.clone(), filtered, delivery, self.id(), outcome);
        self.out().hit_resolved(&result);
        if let Some(out) = attacker {
            out.hit_dealt(&result);
        }
        Some(result)
    }

    fn follow_up(
        &self,
        hit: &PendingHit,
        delivery: &Delivery,
        Landing { result, reactions }: Landing,
    ) {
        if hit.numbers.knock_back > 0.0 {
            let push = delivery.direction(hit, self.id()).point * hit.numbers.knock_back as f32;
            self.edit(|data, _| {
                data.stats.knock_back = KnockBack::new(push.to_array(), data.knock_back_seconds);
            });
        }
        self.tell_of_aftermath(hit, &result);
        let attacker = delivery.attacker.as_ref().filter(|stats| stats.is_alive());
        reactions::queue(self, attacker, reactions);
        if let Some(attacker) = attacker.filter(|_| !hit.is_own && !hit.numbers.heals) {
            let reactions = attacker.edit(|data, out| data.take_spoils(hit, &result, out));
            reactions::queue(attacker, Some(self), reactions);
        }
    }

    #[inline]
    pub(super) fn tell_of_aftermath(&self, hit: &PendingHit, result: &HitResult) {
        if result.killed {
            self.settle_owner();
        } else if let Some(upgrade) = &hit.item {
            self.out().upgrade_received(upgrade);
        }
    }

    /// A filter whose object has been freed counts as none.
    fn usable_filter(&self) -> Option<Sealed<Callable>> {
        self.with(|data| data.filter.clone()).filter(|filter| filter.open().is_valid())
    }
}
