//! Seeded randomness. Replays depend on these exact sequences, so the mappings never change.

use rand_pcg::Pcg32;
use rand_pcg::rand_core::{Rng, SeedableRng};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(into = "Position", from = "Position")]
pub struct Dice {
    position: Position,
    generator: Pcg32,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
struct Position {
    seed: i64,
    rolls: u64,
}

impl From<Dice> for Position {
    fn from(dice: Dice) -> Self {
        dice.position
    }
}

impl From<Position> for Dice {
    fn from(position: Position) -> Self {
        let mut generator = Pcg32::seed_from_u64(position.seed as u64);
        generator.advance(position.rolls);
        Self { position, generator }
    }
}

impl Default for Dice {
    fn default() -> Self {
        Self::new(0)
    }
}

impl Dice {
    pub fn new(seed: i64) -> Self {
        Position { seed, rolls: 0 }.into()
    }

    pub fn seed(&self) -> i64 {
        self.position.seed
    }

    pub fn reseed(&mut self, seed: i64) {
        *self = Self::new(seed);
    }

    /// From 0 up to, but not including, 1.
    pub fn unit(&mut self) -> f64 {
        self.position.rolls = self.position.rolls.wrapping_add(1);
        f64::from(self.generator.next_u32()) / 4_294_967_296.0
    }

    pub fn chance(&mut self, probability: f64) -> bool {
        self.unit() < probability
    }

    pub fn between(&mut self, low: f64, high: f64) -> f64 {
        low + (high - low) * self.unit()
    }

    /// Both ends included, in either order.
    pub fn whole(&mut self, a: i64, b: i64) -> i64 {
        a.min(b) + (self.unit() * (a.abs_diff(b) as f64 + 1.0)) as i64
    }

    pub fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.whole(0, choices.len() as i64 - 1) as usize]
    }

    /// An index, as likely as its weight; `None` when nothing weighs anything.
    pub fn weighted(&mut self, weights: impl Iterator<Item = f64> + Clone) -> Option<usize> {
        let mut roll = self.unit() * weights.clone().sum::<f64>();
        weights.into_iter().position(|weight| {
            roll -= weight;
            roll < 0.0
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn whole_reaches_both_ends_and_nothing_else() {
        let mut dice = Dice::new(1);
        let seen: std::collections::BTreeSet<i64> = (0..200).map(|_| dice.whole(5, 3)).collect();
        assert_eq!(Vec::from_iter(seen), [3, 4, 5]);
    }

    #[test]
    fn stored_dice_roll_on_from_where_they_were() {
        let mut dice = Dice::new(i64::MIN);
        for _ in 0..50 {
            let mut copy: Dice = serde_json::from_value(serde_json::json!(dice)).unwrap();
            assert_eq!(copy.unit(), dice.unit());
        }
    }

    #[test]
    fn a_weightless_choice_is_never_made() {
        let mut dice = Dice::new(2);
        assert!((0..200).all(|_| dice.weighted([0.0, 2.0, 0.0].into_iter()) == Some(1)));
        assert_eq!(dice.weighted([0.0].into_iter()), None);
    }
}
