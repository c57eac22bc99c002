//! The statuses on one creature: how they stack, and when each is due.

use super::attributes::Term;
use super::status::timer;
use super::{ActiveStatus, ActiveTrigger, Host, PendingHit, Progress, Resumed, Stacking, Status};
use crate::kit::ticks;

pub enum Due<H: Host> {
    Tick(Option<Box<PendingHit<H>>>),
    End,
}

/// Oldest first.
#[derive(Clone, Default)]
pub struct Statuses<H: Host> {
    active: Vec<ActiveStatus<H>>,
    /// Rises whenever one may have come, gone or changed its stacks.
    revision: u64,
    /// Ticks that their timers have yet to be told of. So a frame with nothing due touches none of them.
    unapplied: i64,
    due_in: Option<i64>,
}

impl<H: Host> Statuses<H> {
    pub fn all(&self) -> &[ActiveStatus<H>] {
        &self.active
    }

    /// The oldest stack of each status, with the count of all its stacks.
    pub fn distinct(&self) -> Vec<(&ActiveStatus<H>, i64)> {
        let mut found: Vec<(&ActiveStatus<H>, i64)> = Vec::new();
        for each in &self.active {
            match found.iter_mut().find(|(first, _)| first.status.is_like(&each.status)) {
                Some((_, stacks)) => *stacks += each.stacks(),
                None => found.push((each, each.stacks())),
            }
        }
        found
    }

    pub fn revision(&self) -> u64 {
        self.revision
    }

    pub fn progress(&self, each: &ActiveStatus<H>) -> Progress {
        each.progress.after(self.unapplied)
    }

    pub fn stacks(&self, id: &str) -> i64 {
        self.with_id(id).map(ActiveStatus::stacks).sum()
    }

    /// Until its last stack ends: None if it is not there, and `i64::MAX` if it has no end.
    pub fn ticks_left(&self, id: &str) -> Option<i64> {
        self.with_id(id).map(|each| self.progress(each).ends_in.unwrap_or(i64::MAX)).max()
    }

    pub(super) fn apply(&mut self, new: ActiveStatus<H>) {
        self.revision += 1;
        self.edit(|active| {
            let mut alike = active.iter_mut().filter(|old| old.status.is_like(&new.status));
            if new.status.stacking == Stacking::Independent {
                return add_stack(active, new);
            }
            match alike.next() {
                Some(old) => old.refresh(new),
                None => active.push(new),
            }
        });
    }

    /// For a replica, which knows only how many stacks there are. The newest stands for all.
    pub fn set_stacks(&mut self, id: &str, stacks: i64) {
        self.revision += 1;
        self.edit(|active| {
            let Some(newest) = active.iter().rposition(|each| each.status.id == id) else { return };
            active[newest].progress.stacks = stacks.clamp(1, active[newest].status.max_stacks);
            active.extract_if(..newest, |each| each.status.id == id).for_each(drop);
        });
    }

    pub fn retain(&mut self, stays: impl Fn(&ActiveStatus<H>) -> bool) {
        let before = self.active.len();
        self.edit(|active| active.retain(stays));
        self.revision += u64::from(self.active.len() != before);
    }

    pub(super) fn restore(&mut self, restored: Vec<ActiveStatus<H>>) {
        self.revision += 1;
        self.edit(|active| *active = restored);
    }

    /// Like `restore`, but if only timers and sources differ, nothing has to be worked out again.
    pub(super) fn put_back(&mut self, wanted: &[Resumed<H>]) {
        let is_same = |(own, wanted): (&ActiveStatus<H>, &Resumed<H>)| {
            own.has_numbers(&wanted.model.status) && own.stacks() == wanted.progress.stacks
        };
        if self.active.len() != wanted.len() || !self.active.iter().zip(wanted).all(is_same) {
            self.restore(wanted.iter().map(|each| (*each.model).clone()).collect());
        }
        self.edit(|active| {
            for (own, wanted) in active.iter_mut().zip(wanted) {
                own.progress = wanted.progress;
                own.offence = wanted.offence;
                own.source = wanted.source.clone();
            }
        });
    }

    /// The clock's ticks until one ticks or ends.
    #[inline]
    pub fn next_due(&self) -> Option<i64> {
        self.due_in
    }

    /// About how many ticks they deal in this many of the clock. One with an end may be renewed.
    pub fn ticks_within(&self, span: i64) -> i64 {
        let longest = ticks(Status::MAX_SECONDS);
        let ticks_of = |each: &ActiveStatus<H>| {
            let span = if each.progress.ends_in.is_some() { span.min(longest) } else { span };
            Some(span / each.status.interval()?)
        };
        self.active.iter().filter_map(ticks_of).sum()
    }

    pub(super) fn have_modifiers(&self) -> bool {
        self.active.iter().any(|each| each.status.has_modifiers())
    }

    /// Each stack's modifiers, and for each status the strongest of its two factors.
    pub(super) fn terms(&self) -> Vec<Term> {
        let mut terms = Vec::new();
        for (first, _) in self.distinct() {
            let term = |modifier| Term { modifier, label: first.status.id.clone() };
            let mut factors = first.status.factors();
            for each in self.active.iter().filter(|each| each.status.is_like(&first.status)) {
                let modifiers = each.status.modifiers.iter();
                terms.extend(modifiers.map(|modifier| term(modifier.times(each.stacks()))));
                for (old, new) in factors.iter_mut().zip(each.status.factors()) {
                    old.factor = super::status::stronger(old.factor, new.factor, 1.0);
                }
            }
            terms.extend(factors.into_iter().filter(|each| !each.changes_nothing()).map(term));
        }
        terms
    }

    /// Once for each status, whatever its stacks.
    pub(super) fn triggers(&self) -> impl Iterator<Item = &ActiveTrigger<H>> {
        let has_any = self.active.iter().any(|each| !each.triggers.is_empty());
        let distinct = if has_any { self.distinct() } else { Vec::new() };
        distinct.into_iter().flat_map(|(first, _)| &first.triggers)
    }

    pub(super) fn is_counting_down(&self) -> bool {
        self.active.iter().any(|each| self.progress(each).ends_in.is_some_and(|left| left > 0))
    }

    /// For a replica, whose original says when they end.
    pub(super) fn count_down(&mut self, ticks: i64) {
        self.edit(|active| {
            for ActiveStatus { progress, .. } in active {
                progress.ends_in = progress.ends_in.map(|left| (left - ticks).max(0));
            }
        });
    }

    /// No further than `next_due`.
    #[inline]
    pub(super) fn advance(&mut self, ticks: i64) {
        if let Some(due_in) = &mut self.due_in {
            *due_in -= ticks;
            self.unapplied += ticks;
        }
    }

    /// The next thing to happen at this moment. All ticks come before any end, so 3 s gives three.
    pub(super) fn take_due(&mut self) -> Option<Due<H>> {
        self.due_in.filter(|due_in| *due_in == 0)?;
        let tick = self.edit(|active| {
            let each = active.iter_mut().find(|each| each.progress.ticks_in == Some(0))?;
            each.progress.ticks_in = timer(each.status.tick_seconds);
            Some(Due::Tick(each.tick().map(Box::new)))
        });
        tick.or_else(|| {
            self.retain(|each| each.progress.ends_in != Some(0));
            Some(Due::End)
        })
    }

    fn with_id(&self, id: &str) -> impl Iterator<Item = &ActiveStatus<H>> {
        self.active.iter().filter(move |each| each.status.id == id)
    }

    /// Every change goes through here, and finds the timers up to date.
    fn edit<R>(&mut self, work: impl FnOnce(&mut Vec<ActiveStatus<H>>) -> R) -> R {
        let unapplied = std::mem::take(&mut self.unapplied);
        for each in &mut self.active {
            each.progress = each.progress.after(unapplied);
        }
        let result = work(&mut self.active);
        let timers = |each: &ActiveStatus<H>| [each.progress.ends_in, each.progress.ticks_in];
        self.due_in = self.active.iter().flat_map(timers).flatten().min();
        result
    }
}

/// At `max_stacks`, it takes the place of the one that is nearest its end.
fn add_stack<H: Host>(active: &mut Vec<ActiveStatus<H>>, new: ActiveStatus<H>) {
    let alike = || active.iter().enumerate().filter(|(_, old)| old.status.is_like(&new.status));
    let is_full = alike().map(|(_, old)| old.stacks()).sum::<i64>() >= new.status.max_stacks;
    let nearest_end = alike().min_by_key(|(_, old)| old.progress.ends_in.unwrap_or(i64::MAX));
    let Some((place, old)) = nearest_end.filter(|_| is_full) else { return active.push(new) };
    // It keeps the beat, or quick hits would never let a tick come.
    let ticks_in =
        new.progress.ticks_in.map(|most| old.progress.ticks_in.unwrap_or(most).min(most));
    active.remove(place);
    active.push(ActiveStatus { progress: Progress { ticks_in, ..new.progress }, ..new });
}
