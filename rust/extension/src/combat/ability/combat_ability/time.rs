//! An ability's course: started, fired, finished. Handlers hear each of those before the next.

use super::super::effects::Firing;
use super::*;
use crate::combat::debugger;
use arcade_rules::combat::sync::Event;

/// What one use may take in steps, counted as hits.
const STEPS_A_USE: i64 = 4;

/// The rest of a span of time.
#[derive(Default)]
struct Span {
    ticks_left: i64,
    /// Time has passed since `auto_use` last looked for an enemy.
    may_look: bool,
    /// That look failed. Nothing around it changes until it does something itself.
    is_stalled: bool,
}

#[derive(PartialEq)]
enum Step {
    Eventful,
    Quiet,
    Over,
}

impl CombatAbility {
    pub(super) fn pass_time(&mut self, seconds: f64, out: Outbox<Self>) {
        let mut span = Span { ticks_left: self.ability.count_ticks(seconds), ..Span::default() };
        if self.run(&mut span, out) {
            Self::continue_later(span, out);
        }
    }

    /// It goes on once `started` has been heard.
    pub(super) fn try_start(
        &mut self,
        aim: Aim,
        stance: &Stance,
        out: Outbox<Self>,
    ) -> Result<(), Denial> {
        if let Some(denial) = self.denial_of(&aim, stance) {
            self.note_denial(denial, &aim);
            return Err(denial);
        }
        self.start(aim, out);
        Self::continue_later(Span::default(), out);
        Ok(())
    }

    pub(super) fn denial_of(&self, aim: &Aim, stance: &Stance) -> Option<Denial> {
        self.denial().or_else(|| self.effects.denial(aim, stance, self.box_link.is_set()))
    }

    fn start(&mut self, aim: Aim, out: Outbox<Self>) {
        self.pay();
        self.ability.start();
        self.aim = aim;
        sync::tell_soon(out, Event::Started);
        out.started();
    }

    pub(super) fn interrupt(&mut self, out: Outbox<Self>) {
        self.note_interruption();
        let Some(paid) = self.ability.interrupt() else { return };
        self.give_back(paid);
        self.aim = Aim::default();
        sync::tell_soon(out, Event::Interrupted);
        out.interrupted();
    }

    pub(super) fn stop_if_hindered(&mut self, out: Outbox<Self>) {
        if self.is_hindered() {
            self.interrupt(out);
        }
    }

    fn continue_later(mut span: Span, out: Outbox<Self>) {
        kit::in_steps(out, span.ticks_left.saturating_mul(STEPS_A_USE), move || {
            let this = Gd::<Self>::try_from_instance_id(out.id).ok();
            this.is_some_and(|mut this| kit::edit(&mut this, |this, out| this.run(&mut span, out)))
        });
    }

    /// Until there is something to hear. Returns whether there was.
    fn run(&mut self, span: &mut Span, out: Outbox<Self>) -> bool {
        let step =
            std::iter::repeat_with(|| self.step(span, out)).find(|step| *step != Step::Quiet);
        span.is_stalled = false;
        step == Some(Step::Eventful)
    }

    fn step(&mut self, span: &mut Span, out: Outbox<Self>) -> Step {
        if self.ability.phase() != Phase::Idle && self.is_hindered() {
            self.interrupt(out);
            return Step::Eventful;
        }
        if let Some(phase) = self.ability.take_next_phase() {
            if phase == Phase::Active {
                self.fire(out)
            } else {
                self.finish(out)
            }
            return Step::Eventful;
        }
        let is_waiting =
            self.auto_use && self.ability.phase() == Phase::Idle && self.ability.charges() > 0;
        if std::mem::take(&mut span.may_look) && is_waiting {
            span.is_stalled = !self.use_by_itself(out);
            return if span.is_stalled { Step::Quiet } else { Step::Eventful };
        }
        if span.ticks_left == 0 {
            return Step::Over;
        }
        let charges = self.ability.charges();
        let most = if is_waiting && !span.is_stalled { 1 } else { span.ticks_left };
        span.ticks_left -= self.ability.advance(most, self.pace());
        span.may_look = true;
        if self.ability.charges() == charges { Step::Quiet } else { Step::Eventful }
    }

    fn use_by_itself(&mut self, out: Outbox<Self>) -> bool {
        if let Some(denial) = self.denial() {
            if denial == Denial::Cost {
                self.note_denial(denial, &Aim::default());
            }
            return false;
        }
        if self.is_on_replica() || kit::in_editor() {
            return false;
        }
        let stance = self.stance();
        let Some(target) = self.choose_target(&stance, Freshness::ThisFrame) else { return false };
        self.start(Aim::at(target, stance.dimension), out);
        true
    }

    fn fire(&mut self, out: Outbox<Self>) {
        self.edit_hitbox(|hitbox| {
            hitbox.set_active(false);
            hitbox.open_for(out.id);
        });
        self.aim.find_loaded(out.id);
        let firing = Firing {
            ability: out.id,
            effects: self.effects.clone(),
            shooter: self.shooter(),
            stance: self.stance(),
            aim: self.aim.clone(),
        };
        kit::later(move || {
            debugger::while_firing(out.id, || firing.bring_about());
            sync::tell_soon(out, Event::Fired);
            out.fired();
        });
    }

    fn finish(&mut self, out: Outbox<Self>) {
        self.aim = Aim::default();
        sync::tell_soon(out, Event::Finished);
        out.finished();
    }
}
