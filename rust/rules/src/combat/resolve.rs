//! The one way from a hit to health. `attack.rs` has the attacker's step, and `aftermath.rs` the last.

use super::hit::whole_points;
use super::{
    ActiveStatus, BuiltIn, Cause, Defence, HitNumbers, HitResult, Host, Luck, Name, PendingHit,
    Pool, Reaction, Refusal, Stats, Wound,
};
use crate::kit::binary::short;
use crate::kit::{Carry, MAX_AMOUNT, share_of};
use serde::{Deserialize, Serialize};
use smart_default::SmartDefault;

/// A hit that was not refused.
#[derive(Default)]
pub struct Landing<H: Host> {
    pub result: HitResult,
    /// The target's.
    pub reactions: Vec<Reaction<H>>,
}

/// How the target's side came to its points.
#[derive(Clone, Copy, Debug, SmartDefault, Serialize, Deserialize)]
pub struct Defended {
    #[serde(with = "short")]
    pub(super) resistance: f64,
    /// `damage_taken`, or `healing_taken`.
    #[default(1.0)]
    #[serde(with = "short")]
    pub(super) factor: f64,
    #[serde(with = "short")]
    pub(super) armour: f64,
    /// The armour would have left less than 1.
    pub(super) is_least: bool,
    pub(super) points: i64,
}

impl<H: Host> Stats<H> {
    /// For a hit that meets no filter.
    pub fn resolve(
        &mut self,
        hit: &mut PendingHit<H>,
        shield: Option<&mut Pool>,
    ) -> Result<Landing<H>, Refusal> {
        self.admit(hit)?;
        Ok(self.land(hit, shield))
    }

    /// All that comes before a filter: refusal, a dodge, and the attacker's roll.
    pub fn admit(&mut self, hit: &mut PendingHit<H>) -> Result<(), Refusal> {
        if self.is_remote {
            return Err(Refusal::Remote);
        }
        if let Some(refusal) = self.refusal(hit) {
            return Err(refusal);
        }
        if self.is_lucky(self.dodge_chance(hit)) {
            return Err(Refusal::Dodged);
        }
        let luck = match hit.luck {
            Some(luck) => luck,
            None if hit.needs_luck() => Luck::draw(self.dice()),
            None => Luck::WORST,
        };
        hit.roll(luck);
        Ok(())
    }

    /// All that comes after a filter: resistance, armour, cap, shield, health and statuses.
    pub fn land(&mut self, hit: &mut PendingHit<H>, shield: Option<&mut Pool>) -> Landing<H> {
        let mut result = HitResult::default();
        if hit.numbers.heals {
            result.healed = self.take_healing(hit);
        } else {
            let mut carry = self.fractions.damage;
            hit.defended = self.defend(&hit.numbers, &hit.damage_type, &mut carry);
            self.fractions.damage = carry;
            let capped = hit.defended.points.min(self.health.damage_cap);
            if capped > 0 {
                let absorbed = shield.map_or(0, |shield| shield.absorb(capped));
                result =
                    HitResult { absorbed, ..self.lose_health(capped - absorbed, wound_of(hit)) };
            }
        }
        let reactions = self.answer(hit, &result);
        if !result.killed && !hit.statuses.is_empty() {
            self.take_statuses(hit);
        }
        self.settle();
        Landing { result, reactions }
    }

    /// The least and the most health that the hit could take.
    pub fn preview(&self, hit: &PendingHit<H>, shield: Option<&Pool>) -> [i64; 2] {
        let dodge_chance = self.dodge_chance(hit);
        if hit.numbers.heals || self.refusal(hit).is_some() || dodge_chance >= 1.0 {
            return [0, 0];
        }
        let [worst, best] = [Luck::WORST, Luck::BEST].map(|luck| {
            let numbers = HitNumbers { amount: hit.rolled_with(luck).amount, ..hit.numbers };
            let points =
                self.defend(&numbers, &hit.damage_type, &mut { self.fractions.damage }).points;
            let capped = points.min(self.health.damage_cap);
            let past_shield = capped - shield.map_or(0, |shield| shield.would_absorb(capped));
            self.survivable(past_shield).min(self.health.value())
        });
        [if dodge_chance > 0.0 { 0 } else { worst }, best]
    }

    /// Neither invulnerability nor a team keeps healing away, or a hit that one's own trigger or ability deals.
    pub fn refusal(&self, hit: &PendingHit<H>) -> Option<Refusal> {
        if self.health.is_dead() {
            return Some(Refusal::Dead);
        }
        if hit.numbers.heals {
            return (!self.defence().healable).then_some(Refusal::Unhealable);
        }
        if wound_of(hit) == Wound::Own {
            return None;
        }
        if self.health.is_safe_from(wound_of(hit)) {
            return Some(Refusal::Invulnerable);
        }
        let is_friend = self.team != 0 && hit.source_team == Some(self.team);
        (is_friend && !hit.numbers.friendly_fire).then_some(Refusal::Team)
    }

    pub(crate) fn after_resistance(&self, amount: f64, damage_type: &Name) -> f64 {
        amount * (1.0 - self.sheet.resistance(damage_type)) * self.sheet.get(BuiltIn::DamageTaken)
    }

    fn dodge_chance(&self, hit: &PendingHit<H>) -> f64 {
        let is_sure = hit.numbers.heals || hit.numbers.lasting || hit.is_own;
        if is_sure { 0.0 } else { self.sheet.get(BuiltIn::DodgeChance) }
    }

    /// This is the only rounding.
    fn defend(&self, numbers: &HitNumbers, damage_type: &Name, carry: &mut Carry) -> Defended {
        let resistance = self.sheet.resistance(damage_type);
        let factor = self.sheet.get(BuiltIn::DamageTaken);
        let resisted = numbers.amount * (1.0 - resistance) * factor - numbers.healing_offset;
        if resisted <= 0.0 {
            return Defended { resistance, factor, ..Defended::default() };
        }
        let armour = if numbers.lasting { 0.0 } else { self.sheet.get(BuiltIn::Armour) };
        let harm = (resisted - armour).max(resisted.min(1.0)).min(MAX_AMOUNT as f64);
        let points = if numbers.carries_fractions() { carry.add(harm) } else { whole_points(harm) };
        Defended {
            resistance,
            factor,
            armour,
            is_least: armour > 0.0 && resisted - armour < 1.0,
            points,
        }
    }

    fn survivable(&self, points: i64) -> i64 {
        if self.defence().killable { points } else { points.min(self.health.value() - 1) }
    }

    fn lose_health(&mut self, points: i64, wound: Wound) -> HitResult {
        let before = self.health.value();
        let damage = self.survivable(points);
        self.health.damage(damage, wound, self.sheet.get(BuiltIn::ExtraRegenable));
        let (lost, killed) = (before - self.health.value(), self.health.is_dead());
        let experience =
            if killed { share_of(1, self.sheet.get(BuiltIn::ExperienceReward)) } else { 0 };
        HitResult { damage, lost, killed, experience, ..HitResult::default() }
    }

    fn take_healing(&mut self, hit: &mut PendingHit<H>) -> i64 {
        let factor = self.sheet.get(BuiltIn::HealingTaken);
        let points = match hit.numbers.carries_fractions() {
            true => self.points_of_healing(hit.numbers.amount),
            false => whole_points((hit.numbers.amount * factor).min(MAX_AMOUNT as f64)),
        };
        hit.defended = Defended { factor, points, ..Defended::default() };
        self.health.heal(points)
    }

    /// What fire cannot harm does not catch fire.
    fn take_statuses(&mut self, hit: &PendingHit<H>) {
        for resource in &hit.statuses {
            let new = ActiveStatus::new(resource.clone(), hit.source.clone(), hit.sheet.as_ref());
            let is_harmless = |tick: PendingHit<H>| {
                let only_harms = !tick.numbers.heals && tick.statuses.is_empty();
                only_harms && self.sheet.resistance(&tick.damage_type) >= Defence::IMMUNE
            };
            let is_idle = new.status.only_ticks() && new.tick().is_some_and(is_harmless);
            if !is_idle && self.is_lucky(new.status.chance) {
                self.apply_status(new);
            }
        }
    }

    /// Fractions add up. Returns the health regained.
    pub fn heal(&mut self, amount: f64) -> i64 {
        let points = self.points_of_healing(amount);
        self.health.heal(points)
    }

    /// Heals only what is regenable. Fractions add up. Returns the health regained.
    pub fn win_back(&mut self, amount: f64) -> i64 {
        let wanted = self.healing_from(amount).min(self.health.regenable() as f64);
        let points = self.fractions.healing.add(wanted);
        self.health.win_back(points)
    }

    pub(crate) fn healing_from(&self, amount: f64) -> f64 {
        let factor =
            if self.defence().healable { self.sheet.get(BuiltIn::HealingTaken) } else { 0.0 };
        (amount.min(MAX_AMOUNT as f64) * factor).min(MAX_AMOUNT as f64)
    }

    fn points_of_healing(&mut self, amount: f64) -> i64 {
        self.fractions.healing.add(self.healing_from(amount))
    }
}

fn wound_of<H: Host>(hit: &PendingHit<H>) -> Wound {
    match hit.cause {
        Cause::Trigger | Cause::SelfHit if hit.is_own => Wound::Own,
        _ if hit.numbers.lasting => Wound::Lasting,
        _ => Wound::Hit,
    }
}
