//! The one way from a hit to health. A caller asks for the `refusal`, lets the game's filter change
//! the hit, calls `take`, and then applies the hit's statuses.

use super::hit::whole_points;
use super::{Defence, Hit, Pool, Refusal};
use crate::combat::{Stats, Wound};
use crate::kit::MAX_AMOUNT;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Outcome {
    /// What got past the shield. It may be more than there was to lose.
    pub damage: i64,
    pub lost: i64,
    pub healed: i64,
    pub killed: bool,
}

impl Hit {
    fn wound(&self) -> Wound {
        if self.lasting { Wound::Lasting } else { Wound::Hit }
    }
}

impl<Cause> Stats<Cause> {
    /// Neither invulnerability nor a team keeps healing away.
    pub fn refusal(&self, hit: &Hit, source_team: i64) -> Option<Refusal> {
        if self.health.is_dead() {
            return Some(Refusal::Dead);
        }
        if hit.heals {
            return (!self.defence.healable).then_some(Refusal::Unhealable);
        }
        if self.health.is_safe_from(hit.wound()) {
            return Some(Refusal::Invulnerable);
        }
        let is_friend = self.team != 0 && self.team == source_team;
        (is_friend && !hit.friendly_fire).then_some(Refusal::Team)
    }

    /// For a hit that was not refused. `resistance` is that to its type.
    pub fn take(&mut self, hit: &Hit, resistance: f64, shield: Option<&mut Pool>) -> Outcome {
        if hit.heals {
            let healed = self.heal(hit.amount);
            self.settle();
            return Outcome { healed, ..Outcome::default() };
        }
        let mut amount = self.after_defence(hit, resistance).min(self.health.damage_cap);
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
        self.health.damage(amount, hit.wound());
        self.settle();
        let after = self.health.value();
        Outcome { damage: amount, lost: before - after, healed: 0, killed: after == 0 }
    }

    /// All that plants do to it in one minute is one hit, which harms or heals. Healing the unhurt is none.
    pub fn pulse(&self, harm: i64, healing: i64, resistance: f64) -> Option<Hit> {
        let relief = if self.defence.healable { healing } else { 0 };
        let gain = relief as f64 - self.after_resistance(harm as f64, resistance);
        if gain < 0.0 {
            return Some(Hit { relief, ..Hit::lasting(harm) });
        }
        let heals = gain > 0.0 && !self.health.gauge().is_full();
        heals.then(|| Hit { heals, amount: gain, ..Hit::lasting(0) })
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

    /// The whole points that resistance and armour let through.
    fn after_defence(&mut self, hit: &Hit, resistance: f64) -> i64 {
        let mut harm = self.after_resistance(hit.amount, resistance) - hit.relief as f64;
        if harm <= 0.0 {
            return 0;
        }
        if !hit.lasting {
            harm = (harm - self.defence.armour as f64).max(harm.min(1.0));
        }
        if hit.carries_fractions() {
            self.fractions.damage.add(harm.min(MAX_AMOUNT as f64))
        } else {
            whole_points(harm)
        }
    }

    fn after_resistance(&self, amount: f64, resistance: f64) -> f64 {
        let resistance = resistance.clamp(Defence::LOWEST_RESISTANCE, Defence::IMMUNE);
        amount * (1.0 - resistance) * self.statuses.damage_taken_factor()
    }
}
