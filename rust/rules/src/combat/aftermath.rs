//! What follows a hit that has landed: thorns, triggers, life steal and experience.

use super::{
    BuiltIn, Cause, HitNumbers, HitResult, Host, Offence, Party, PendingHit, Reaction, Response,
    Stats, THORNS, TriggerEvent,
};

/// What the attacker has of a hit.
pub struct Spoils<H: Host> {
    pub healed: i64,
    pub experience: i64,
    pub reactions: Vec<Reaction<H>>,
}

impl<H: Host> Stats<H> {
    /// The target's answer. It comes before death clears the statuses that hold its triggers.
    pub(super) fn answer(&mut self, hit: &PendingHit<H>, result: &HitResult) -> Vec<Reaction<H>> {
        if hit.cause != Cause::Attack || result.lost == 0 || !self.may_react() {
            return Vec::new();
        }
        let event = if result.killed { TriggerEvent::Died } else { TriggerEvent::Hurt };
        let mut reactions = Vec::from_iter(self.thorns(hit, result));
        reactions.extend(self.fire(|when| when == event));
        reactions
    }

    /// The answer of one whose `dodge_chance` has refused the hit.
    pub fn answer_dodge(&mut self, hit: &PendingHit<H>) -> Vec<Reaction<H>> {
        if hit.cause != Cause::Attack {
            return Vec::new();
        }
        self.fire(|when| when == TriggerEvent::Dodge)
    }

    /// For the attacker of a hit on another.
    pub fn take_spoils(&mut self, hit: &PendingHit<H>, result: &HitResult) -> Spoils<H> {
        let Offence { life_steal, regain, .. } = hit.offence.unwrap_or_default();
        let mut healed = 0;
        if regain > 0.0 {
            healed += self.win_back(result.damage as f64 * regain);
        }
        if life_steal > 0.0 {
            healed += self.heal(result.lost as f64 * life_steal);
        }
        self.settle();
        let has_struck = hit.cause == Cause::Attack && result.damage + result.absorbed > 0;
        let holds = |when| match when {
            TriggerEvent::Hit => true,
            TriggerEvent::Critical => hit.roll.critical.is_some(),
            TriggerEvent::Kill => result.killed,
            TriggerEvent::Hurt | TriggerEvent::Died | TriggerEvent::Dodge => false,
        };
        let reactions = if has_struck && self.may_react() { self.fire(holds) } else { Vec::new() };
        Spoils { healed, experience: result.experience, reactions }
    }

    fn may_react(&self) -> bool {
        self.attributes.is_some() || !self.statuses.all().is_empty()
    }

    /// Lasting, so that neither armour nor a dodge changes the share, and it starts no invulnerability.
    fn thorns(&self, hit: &PendingHit<H>, result: &HitResult) -> Option<Reaction<H>> {
        let amount = result.lost as f64 * self.sheet.get(BuiltIn::Thorns);
        if amount == 0.0 || hit.is_own {
            return None;
        }
        let numbers = HitNumbers { amount, ..HitNumbers::hazard(0) };
        let mut hit = PendingHit::new(numbers, THORNS, H::Source::default());
        hit.cause = Cause::Thorns;
        hit.offence = Some(Offence::default());
        Some(Reaction {
            response: Response::Hit { hit: Box::new(hit), burst_radius: 0.0 },
            on: Party::Other,
        })
    }
}
