//! The one way from a hit to health. A caller asks for the `refusal`, lets the game's filter change
//! the hit, calls `take`, and then applies the hit's statuses.

use super::{Defence, Hit, Refusal, Reserve};
use crate::share_of;
use crate::stats::{Vitals, Wound};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Outcome {
    /// What got past the shield. It may be more than there was to lose.
    pub damage: i64,
    pub lost: i64,
    pub healed: i64,
    pub killed: bool,
}

impl<Cause> Vitals<Cause> {
    /// Neither invulnerability nor a team keeps healing away.
    pub fn refusal(&self, hit: &Hit, source_team: i64) -> Option<Refusal> {
        if self.health.is_dead() {
            return Some(Refusal::Dead);
        }
        if hit.heals {
            return (!self.defence.healable).then_some(Refusal::Unhealable);
        }
        if self.health.is_invulnerable() {
            return Some(Refusal::Invulnerable);
        }
        let is_friend = self.team != 0 && self.team == source_team;
        (is_friend && !hit.friendly_fire).then_some(Refusal::Team)
    }

    /// For a hit that was not refused. `resistance` is that to its type.
    pub fn take(&mut self, hit: &Hit, resistance: f64, shield: Option<&mut Reserve>) -> Outcome {
        if hit.heals {
            let healed = self.heal(hit.amount);
            self.settle();
            return Outcome { healed, ..Outcome::default() };
        }
        let mut amount = self.after_resistance(hit.amount, resistance) - hit.relief;
        if amount <= 0 {
            return Outcome::default();
        }
        if !hit.lasting {
            amount = (amount - self.defence.armour).max(1);
        }
        amount = amount.min(self.health.damage_cap);
        if amount == 0 {
            return Outcome::default();
        }
        if let Some(shield) = shield {
            amount -= shield.absorb(amount);
        }
        let before = self.health.value();
        if !self.defence.killable {
            amount = amount.min(before - 1);
        }
        self.health.damage(amount, if hit.lasting { Wound::Lasting } else { Wound::Hit });
        self.settle();
        let after = self.health.value();
        Outcome { damage: amount, lost: before - after, healed: 0, killed: after == 0 }
    }

    /// All that plants do to it in one minute is one hit, which harms or heals. Healing the unhurt is none.
    pub fn pulse(&self, harm: i64, healing: i64, resistance: f64) -> Option<Hit> {
        let relief = if self.defence.healable { healing } else { 0 };
        let gain = relief - self.after_resistance(harm, resistance);
        match gain {
            0 => None,
            1.. if self.health.pool().is_full() => None,
            1.. => Some(Hit { heals: true, ..Hit::lasting(gain) }),
            _ => Some(Hit { relief, ..Hit::lasting(harm) }),
        }
    }

    /// Returns the health regained.
    pub fn heal(&mut self, amount: i64) -> i64 {
        if self.defence.healable { self.health.heal(amount) } else { 0 }
    }

    /// Life steal. Returns the health regained.
    pub fn regenerate(&mut self, amount: i64) -> i64 {
        if self.defence.healable { self.health.regenerate(amount) } else { 0 }
    }

    fn after_resistance(&self, amount: i64, resistance: f64) -> i64 {
        let resistance = resistance.clamp(Defence::LOWEST_RESISTANCE, Defence::IMMUNE);
        share_of(amount, (1.0 - resistance) * self.statuses.damage_taken_factor())
    }
}
