//! Time for a hitbox, one strike at a time, so that handlers hear each before the next.

use super::contacts::Target;
use super::hitbox_data::HitboxData;
use super::hurtbox::multiplied;
use crate::combat::{CombatStats, PendingHit};
use crate::kit::{self, prelude::*};

/// Either twin.
pub(super) trait Hitbox: Kit {
    fn hitbox(&mut self) -> &mut HitboxData;

    fn report_landing(out: Outbox<Self>, stats: &Gd<CombatStats>, lost: i64);
}

/// The rest of a span of time, and the targets that are due at this point in it.
struct Span {
    ticks_left: i64,
    is_between_ticks: bool,
    targets: Vec<Target>,
    /// A handler that switches it off spares the rest.
    was_active: bool,
}

enum Step {
    Strike(Target, PendingHit),
    Skip,
    Stop,
}

impl HitboxData {
    /// With the overlaps as they are.
    pub fn pass<T: Hitbox>(&mut self, seconds: f64, out: Outbox<T>) {
        let ticks = self.strikes.count_ticks(seconds);
        let ticks_left = ticks - self.strikes.advance(ticks.min(1));
        let targets = self.find_targets(out.id);
        if targets.is_empty() && ticks_left == 0 {
            return;
        }
        let was_active = self.strikes.is_active();
        let mut span = Span { ticks_left, is_between_ticks: ticks == 0, targets, was_active };
        let expected_hits = self.contacts.awake_count() * (1 + self.strikes.repeats_within(ticks));
        kit::in_steps(out, expected_hits, move || span.step(out));
    }

    /// A frame waits for fresh overlaps.
    pub fn pass_frame<T: Hitbox>(&mut self, seconds: f64, out: Outbox<T>) {
        if self.can_see() {
            return self.pass(seconds, out);
        }
        let ticks = self.strikes.count_ticks(seconds);
        self.strikes.advance(ticks);
    }
}

impl Span {
    /// One strike, or the time until the next. Returns whether there was any.
    fn step<T: Hitbox>(&mut self, out: Outbox<T>) -> bool {
        if self.targets.is_empty() && self.ticks_left == 0 {
            return false;
        }
        let Ok(mut node) = Gd::<T>::try_from_instance_id(out.id) else { return false };
        let step = self.next(node.bind_mut().hitbox(), out.id);
        match step {
            Step::Strike(target, hit) => strike(node, &target, hit),
            Step::Skip => {}
            Step::Stop => return false,
        }
        true
    }

    fn next(&mut self, hitbox: &mut HitboxData, id: InstanceId) -> Step {
        if !hitbox.is_in_play || (self.was_active && !hitbox.strikes.is_active()) {
            return Step::Stop;
        }
        let Some(target) = self.targets.pop() else {
            self.ticks_left -= hitbox.strikes.advance(self.ticks_left);
            self.targets = hitbox.find_targets(id);
            return Step::Skip;
        };
        let is_due = target.stats.is_alive() && hitbox.strikes.may_strike(target.stats.id());
        let Some(hit) = is_due.then(|| hitbox.next_hit(id)).flatten() else { return Step::Skip };
        // Marked first, since the target's filter may advance this box.
        hitbox.strikes.note_strike(target.stats.id(), self.is_between_ticks);
        Step::Strike(target, hit)
    }
}

fn strike<T: Hitbox>(mut hitbox: Gd<T>, target: &Target, hit: PendingHit) {
    let stats = target.stats.id();
    let result = target.stats.take_hit(multiplied(hit, target.multiplier));
    // The target's filter may have freed either.
    match (result, Gd::try_from_instance_id(stats)) {
        (Some(result), Ok(stats)) => T::report_landing(Outbox::of(&hitbox), &stats, result.lost),
        (None, _) if hitbox.is_instance_valid() => {
            hitbox.bind_mut().hitbox().strikes.note_refusal(stats)
        }
        _ => {}
    }
}
