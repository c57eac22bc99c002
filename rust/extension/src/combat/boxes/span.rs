//! Time for a hitbox, one strike at a time, so that handlers hear each before the next.

use super::aim::Aim;
use super::striker::Striker;
use crate::combat::Blow;
use crate::combat::CombatStats;
use crate::kit::{self, Shared, prelude::*};

pub(super) trait Hitbox: Kit {
    fn tell_of_landing(out: Outbox<Self>, stats: &Gd<CombatStats>, lost: i64);
}

/// The rest of a span of time, and the strikes that are due at this point in it.
struct Span {
    striker: Shared<Striker>,
    ticks_left: i64,
    is_between_ticks: bool,
    aims: Vec<Aim>,
    /// A handler that switches it off spares the rest.
    was_active: bool,
}

impl Shared<Striker> {
    /// A frame waits for fresh overlaps. `advance` takes them as they are.
    pub(super) fn pass<T: Hitbox>(&self, striker: &mut Striker, seconds: f64, is_frame: bool) {
        let ticks = striker.strikes.count_ticks(seconds);
        if is_frame && !striker.can_see() {
            striker.strikes.advance(ticks);
            return;
        }
        let ticks_left = ticks - striker.strikes.advance(ticks.min(1));
        let aims = striker.look(self.id());
        if aims.is_empty() && ticks_left == 0 {
            return;
        }
        let mut span = Span {
            striker: self.clone(),
            ticks_left,
            is_between_ticks: ticks == 0,
            aims,
            was_active: striker.strikes.is_active(),
        };
        let out = Outbox::<T>::to(self.id());
        let expected_hits =
            striker.contacts.awake_count() * (1 + striker.strikes.repeats_within(ticks));
        kit::in_steps(out, expected_hits, move || span.step(out));
    }
}

impl Span {
    /// One strike, or the time until the next. Returns whether there was any.
    fn step<T: Hitbox>(&mut self, out: Outbox<T>) -> bool {
        let mut striker = self.striker.lock();
        if !striker.is_in_play || (self.was_active && !striker.strikes.is_active()) {
            return false;
        }
        if let Some(aim) = self.aims.pop() {
            let is_due = aim.stats.is_alive() && striker.strikes.may_strike(aim.stats.id());
            if let Some(blow) = is_due.then(|| striker.blow(out.id)).flatten() {
                drop(striker);
                self.strike(&aim, blow, out);
            }
            return true;
        }
        if self.ticks_left == 0 {
            return false;
        }
        self.ticks_left -= striker.strikes.advance(self.ticks_left);
        self.aims = striker.look(out.id);
        true
    }

    fn strike<T: Hitbox>(&self, aim: &Aim, blow: Blow, out: Outbox<T>) {
        let target = aim.stats.id();
        // Marked first, since the target's filter may advance this box.
        self.striker.lock().strikes.note_strike(target, self.is_between_ticks);
        let Some(outcome) = aim.stats.take(aim.exposure.deal(blow)) else {
            return self.striker.lock().strikes.note_refusal(target);
        };
        if let Ok(stats) = Gd::try_from_instance_id(target) {
            T::tell_of_landing(out, &stats, outcome.lost);
        }
    }
}
