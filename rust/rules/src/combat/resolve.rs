//! The one way from a hit to health.

use super::hit::whole_points;
use super::{
    ActiveStatus, Defence, HitNumbers, HitResult, Host, PendingHit, Pool, Refusal, Stats, Wound,
};
use crate::kit::MAX_AMOUNT;

impl<H: Host> Stats<H> {
    /// `resistance` gives the share of a damage type that these stats remove.
    pub fn resolve(
        &mut self,
        hit: &PendingHit<H>,
        resistance: impl Fn(&H::DamageType) -> f64,
        shield: Option<&mut Pool>,
    ) -> Result<HitResult, Refusal> {
        if let Some(refusal) = self.refusal(hit) {
            return Err(refusal);
        }
        let mut result = HitResult::default();
        if hit.numbers.heals {
            result.healed = self.heal(hit.numbers.amount);
        } else {
            let resisted = self.after_resistance(hit.numbers.amount, resistance(&hit.damage_type));
            let points = self.points_after_armour(resisted, &hit.numbers);
            let capped = points.min(self.health.damage_cap);
            if capped > 0 {
                let absorbed = shield.map_or(0, |shield| shield.absorb(capped));
                result = self.lose_health(capped - absorbed, wound_of(&hit.numbers));
            }
        }
        self.settle();
        if !result.killed {
            self.take_statuses(hit, resistance);
        }
        Ok(result)
    }

    /// Neither invulnerability nor a team keeps healing away.
    pub fn refusal(&self, hit: &PendingHit<H>) -> Option<Refusal> {
        if self.health.is_dead() {
            return Some(Refusal::Dead);
        }
        if hit.numbers.heals {
            return (!self.defence.healable).then_some(Refusal::Unhealable);
        }
        if self.health.is_safe_from(wound_of(&hit.numbers)) {
            return Some(Refusal::Invulnerable);
        }
        let is_friend = self.team != 0 && hit.source_team == Some(self.team);
        (is_friend && !hit.numbers.friendly_fire).then_some(Refusal::Team)
    }

    pub(crate) fn after_resistance(&self, amount: f64, resistance: f64) -> f64 {
        let resistance = resistance.clamp(Defence::LOWEST_RESISTANCE, Defence::IMMUNE);
        amount * (1.0 - resistance) * self.statuses.damage_taken_factor()
    }

    /// In whole points. This is the only rounding.
    fn points_after_armour(&mut self, amount: f64, numbers: &HitNumbers) -> i64 {
        let mut harm = amount - numbers.healing_offset as f64;
        if harm <= 0.0 {
            return 0;
        }
        if !numbers.lasting {
            harm = (harm - self.defence.armour as f64).max(harm.min(1.0));
        }
        if numbers.carries_fractions() {
            self.fractions.damage.add(harm.min(MAX_AMOUNT as f64))
        } else {
            whole_points(harm)
        }
    }

    fn lose_health(&mut self, points: i64, wound: Wound) -> HitResult {
        let before = self.health.value();
        let damage = if self.defence.killable { points } else { points.min(before - 1) };
        self.health.damage(damage, wound);
        let after = self.health.value();
        HitResult { damage, lost: before - after, healed: 0, killed: after == 0 }
    }

    /// What fire cannot harm does not catch fire.
    fn take_statuses(&mut self, hit: &PendingHit<H>, resistance: impl Fn(&H::DamageType) -> f64) {
        let is_harmless = |tick: PendingHit<H>| {
            let only_harms = !tick.numbers.heals && tick.statuses.is_empty();
            only_harms && resistance(&tick.damage_type) >= Defence::IMMUNE
        };
        for resource in &hit.statuses {
            let new = ActiveStatus::<H>::new(resource.clone(), hit.source.clone());
            if !(new.status.only_ticks() && new.tick().is_some_and(is_harmless)) {
                self.statuses.apply(new);
            }
        }
    }

    /// Fractions add up. Returns the health regained.
    pub fn heal(&mut self, amount: f64) -> i64 {
        let points = self.points_of_healing(amount);
        self.health.heal(points)
    }

    /// Life steal. Fractions add up. Returns the health regained.
    pub fn win_back(&mut self, amount: f64) -> i64 {
        let points = self.points_of_healing(amount.min(self.health.regenable() as f64));
        self.health.win_back(points)
    }

    fn points_of_healing(&mut self, amount: f64) -> i64 {
        if !self.defence.healable {
            return 0;
        }
        self.fractions.healing.add(amount.min(MAX_AMOUNT as f64))
    }
}

fn wound_of(numbers: &HitNumbers) -> Wound {
    if numbers.lasting { Wound::Lasting } else { Wound::Hit }
}
