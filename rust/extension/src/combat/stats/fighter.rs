//! A CombatStats as hits and time reach it, with no borrow. All harm comes through `take`.

use super::gauges::Out;
use super::{CombatStats, Gauges, filter};
use crate::combat::{Blow, DamageType, Source, StatusEdits};
use crate::kit::{self, Shared, prelude::*};
use arcade_rules::combat::{Due, Hit, Outcome, Refusal};
use arcade_rules::garden::Doses;

/// Its signals wait for the next `flush`. The stats must not be borrowed, but for `pass`.
pub type Fighter = Shared<Gauges>;

impl Fighter {
    pub fn team(&self) -> i64 {
        self.lock().vitals.team
    }

    pub fn is_dead(&self) -> bool {
        self.lock().vitals.health.is_dead()
    }

    pub fn refusal(&self, hit: &Hit, source_team: i64) -> Option<Refusal> {
        let mut gauges = self.lock();
        gauges.read_defence();
        gauges.vitals.refusal(hit, source_team)
    }

    pub fn resistance(&self, damage_type: &DamageType) -> f64 {
        self.lock().resistance(damage_type)
    }

    /// For a script's call. Returns the health lost.
    pub fn take_and_tell(&self, blow: Blow) -> i64 {
        let outcome = self.take(blow);
        kit::flush();
        outcome.map_or(0, |outcome| outcome.lost)
    }

    /// None if it was refused. A filter may run, so no node at all may be borrowed.
    pub fn take(&self, mut blow: Blow) -> Option<Outcome> {
        let source_team = self.source_team(&blow);
        if !self.admits(&blow, source_team) {
            return None;
        }
        let filter = self.lock().working_filter();
        let mut shown = None;
        if let Some(filter) = filter {
            let copy = blow.copy();
            let edits = StatusEdits::watch(&copy);
            if !filter::run(&filter, &copy, &blow.source) {
                return None;
            }
            edits.confine_to(&copy);
            blow = blow.changed_to(&copy);
            shown = Some(copy);
        } else if self.out().is_heard(CombatStats::HIT_TAKEN) {
            shown = Some(blow.shown());
        }
        // Either may have run a script, which may have done anything.
        if shown.is_some() && !self.admits(&blow, source_team) {
            return None;
        }
        let mut gauges = self.lock();
        let was_busy = gauges.vitals.is_busy();
        let outcome = gauges.take(&blow);
        gauges.report_hit(&blow, shown, outcome, self.out());
        let must_settle = outcome.killed || (gauges.vitals.is_busy() && !was_busy);
        drop(gauges);
        if must_settle {
            self.wake::<CombatStats>();
        }
        Some(outcome)
    }

    /// For a caller that has a node borrowed. With a filter, the blow waits its turn in the queue.
    pub fn take_soon(&self, blow: Blow) {
        if self.has_filter() {
            let this = self.clone();
            self.out().then(move |_| _ = this.take(blow));
        } else {
            self.take(blow);
        }
    }

    pub fn has_filter(&self) -> bool {
        self.lock().working_filter().is_some()
    }

    pub fn take_doses(&self, doses: Doses, plant: InstanceId) {
        let mut gauges = self.lock();
        gauges.read_defence();
        let damage_type = DamageType::Kit(Doses::damage_type(gauges.vitals.kind));
        let hit = gauges.vitals.pulse(doses.harm, doses.healing, gauges.resistance(&damage_type));
        drop(gauges);
        if let Some(hit) = hit {
            self.take_soon(Blow::new(hit, damage_type, Source::Node(plant)));
        }
    }

    /// Being eaten is no hit: nothing stands in its way.
    pub fn be_eaten(&self, plant: InstanceId) {
        self.lock().vitals.health.kill();
        self.wake::<CombatStats>();
        self.out().killed(&Source::Node(plant));
    }

    pub(super) fn pass(&self, gauges: &mut Gauges, seconds: f64) {
        let mut ticks_left = gauges.vitals.count_ticks(seconds);
        self.advance(gauges, &mut ticks_left);
        if gauges.vitals.statuses.next_due() == Some(0) && !gauges.vitals.is_replica {
            let this = self.clone();
            let expected_hits = gauges.vitals.statuses.ticks_within(ticks_left);
            kit::in_steps(self.out(), expected_hits, move || this.step(&mut ticks_left));
        }
    }

    fn advance(&self, gauges: &mut Gauges, ticks_left: &mut i64) {
        let stretch = gauges.vitals.advance(*ticks_left);
        *ticks_left -= stretch.ticks;
        gauges.recover(|_| stretch.healed, self.out());
        gauges.report_stamina(self.out());
    }

    /// One status's tick, the end of those that have run out, or the time until either. Returns
    /// whether there was any.
    fn step(&self, ticks_left: &mut i64) -> bool {
        let mut gauges = self.lock();
        if gauges.vitals.is_replica || !self.is_alive() {
            return false;
        }
        match gauges.vitals.statuses.take_due() {
            Some(Due::Tick(affliction)) => {
                let source = affliction.cause.source.clone().found_from(self.id());
                let tick = affliction.cause.tick_hit.as_ref().map(|hit| Blow::of(hit, source));
                let stacks = affliction.progress.stacks;
                drop(gauges);
                tick.into_iter().for_each(|tick| self.take_tick(tick, stacks));
            }
            Some(Due::End) => gauges.report_statuses(self.out()),
            None if *ticks_left == 0 => return false,
            None => self.advance(&mut gauges, ticks_left),
        }
        true
    }

    fn take_tick(&self, mut tick: Blow, stacks: i64) {
        tick.scale(stacks as f64);
        tick.hit.lasting = true;
        // Teams had their say as the status was applied.
        tick.source_team = Some(0);
        self.take(tick);
    }

    fn source_team(&self, blow: &Blow) -> i64 {
        let has_a_say = || !blow.hit.friendly_fire && self.team() != 0;
        let look_up = || {
            let source = blow.source.object_id().filter(|_| has_a_say())?;
            Some(Self::of_source(source)?.team())
        };
        blow.source_team.or_else(look_up).unwrap_or(0)
    }

    /// Tells of a refusal.
    fn admits(&self, blow: &Blow, source_team: i64) -> bool {
        let Some(reason) = self.refusal(&blow.hit, source_team) else { return self.is_alive() };
        if self.out().is_heard(CombatStats::HIT_REFUSED) {
            self.out().hit_refused(&blow.shown(), reason.name());
        }
        false
    }

    fn out(&self) -> Out {
        Outbox::to(self.id())
    }
}
