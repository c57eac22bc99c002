//! Time for a hitbox. A strike is its hit on one target, and handlers hear each before the next.

use super::contacts::Target;
use super::hitbox::CombatHitbox2D;
use super::hitbox_data::HitboxData;
use super::{Swing, striker};
use crate::combat::{Outcome, PendingHit};
use crate::kit::{Shared, prelude::*};

/// The rest of a span of time, and the targets that are due at this point in it.
struct HitSequence {
    hitbox: Shared<HitboxData>,
    ticks_left: i64,
    is_between_ticks: bool,
    targets: Vec<Target>,
    /// A handler that switches it off spares the rest.
    was_active: bool,
}

struct Strike {
    target: Target,
    hit: PendingHit,
    striker: Link<Node>,
    swing: Swing,
    is_last: bool,
}

enum Step {
    Strike(Box<Strike>),
    Skip,
    Stop,
}

impl HitboxData {
    /// With the overlaps as they are.
    pub fn advance(&mut self, seconds: f64, id: InstanceId) {
        self.recall_loaded_marks(id);
        let ticks = self.strikes.count_ticks(seconds);
        let ticks_left = ticks - self.strikes.advance(ticks.min(1));
        let targets = self.find_targets(id);
        let has_work = !targets.is_empty() || ticks_left > 0;
        let Some(hitbox) = has_work.then(|| Shared::find(id)).flatten() else { return };
        let was_active = self.strikes.is_active();
        let mut sequence =
            HitSequence { hitbox, ticks_left, is_between_ticks: ticks == 0, targets, was_active };
        let expected_hits = self.contacts.awake_count() * (1 + self.strikes.repeats_within(ticks));
        kit::in_steps(sequence.hitbox.out(), expected_hits, move || sequence.step());
    }
}

impl HitSequence {
    /// One strike, or the time until the next. Returns whether there was any.
    fn step(&mut self) -> bool {
        match self.hitbox.clone().with(|data| self.next(data)) {
            Step::Strike(strike) => self.strike(*strike),
            Step::Skip => {}
            Step::Stop => return false,
        }
        true
    }

    fn next(&mut self, data: &mut HitboxData) -> Step {
        let is_over = self.targets.is_empty() && self.ticks_left == 0;
        if is_over || !data.is_in_play || (self.was_active && !data.strikes.is_active()) {
            return Step::Stop;
        }
        let Some(target) = self.targets.pop() else {
            self.ticks_left -= data.strikes.advance(self.ticks_left);
            self.targets = data.find_targets(self.hitbox.id());
            return Step::Skip;
        };
        let is_due = target.stats.is_alive() && data.strikes.may_strike(target.stats.id());
        let hit = is_due.then(|| data.next_hit(self.hitbox.id())).flatten();
        let Some(hit) = hit else { return Step::Skip };
        let was_spent = data.strikes.is_spent();
        // Marked first, since the target's filter may advance this box.
        data.strikes.note_strike(target.stats.id(), self.is_between_ticks);
        let swing = Swing {
            factor: data.multiplier,
            made_as: data.made_as,
            hurtbox_multiplier: target.multiplier,
            delivery: data.attacker.delivery(self.hitbox.id(), target.hurtbox),
        };
        let is_last = !was_spent && data.strikes.is_spent();
        Step::Strike(Box::new(Strike {
            target,
            hit,
            striker: data.striker.clone(),
            swing,
            is_last,
        }))
    }

    fn strike(&self, strike: Strike) {
        let (target, is_last) = (strike.target.stats.id(), strike.is_last);
        // A signal goes by its name, which the twins share.
        let out = Outbox::<CombatHitbox2D>::to(self.hitbox.id());
        match strike.deal() {
            Some(Ok(result)) => {
                if let Ok(stats) = Gd::try_from_instance_id(target) {
                    out.landed(&stats, result.lost);
                }
            }
            Some(Err(refusal)) if !refusal.is_final() => {
                return self.hitbox.with(|data| data.strikes.note_refusal(target));
            }
            _ => {}
        }
        if is_last {
            out.spent();
            if self.hitbox.with(|data| data.free_when_spent) {
                self.hitbox.out().then(|mut hitbox| hitbox.queue_free());
            }
        }
    }
}

impl Strike {
    fn deal(self) -> Option<Outcome> {
        let Self { target, mut hit, striker, swing, .. } = self;
        if striker.is_set() {
            let node = striker.get()?;
            return striker::method_of(node.clone())?(node.instance_id(), &target.stats, swing);
        }
        hit.hurtbox_multiplier = swing.hurtbox_multiplier;
        Some(target.stats.take_hit(&mut hit, &swing.delivery))
    }
}
