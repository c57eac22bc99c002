//! `random_seed`, the same for every class. At 0 a node draws one from Godot's generator. It does
//! so as late as it can, so that a call of `seed()` in any `_ready` comes first.

use super::Kit;
use godot::register::info::{PropertyInfo, PropertyUsageFlags};
use std::sync::Mutex;

/// Where the seed in a node's dice came from.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum SeedOrigin {
    #[default]
    NotYetDrawn,
    /// From Godot's generator, a state or another node. A scene does not store it.
    Drawn,
    /// Assigned to `random_seed`.
    Chosen,
}

/// Never 0.
pub fn new_seed() -> i64 {
    // Godot's generator has no lock, so two threads could get one number.
    static TURN: Mutex<()> = Mutex::new(());
    let _turn = TURN.lock();
    godot::global::randi().max(1)
}

pub fn leave_seed_unstored(property: &mut PropertyInfo) {
    if property.property_name == "random_seed" {
        property.usage = PropertyUsageFlags::EDITOR;
    }
}

/// For a class with a `#[property(seed = ...)]`. For any other, these do nothing.
pub trait Seeded: Kit {
    /// The setter of `random_seed`.
    fn choose_seed(&mut self, seed: i64) {
        let origin = if seed == 0 { SeedOrigin::NotYetDrawn } else { SeedOrigin::Chosen };
        reseed(self, origin, || seed);
    }

    /// Before a roll.
    fn need_seed(&mut self) {
        if self.core().seed_origin == SeedOrigin::NotYetDrawn {
            reseed(self, SeedOrigin::Drawn, new_seed);
        }
    }

    /// Before a new game, which differs from the last unless its seed was chosen.
    fn renew_seed(&mut self) {
        if self.core().seed_origin != SeedOrigin::Chosen {
            reseed(self, SeedOrigin::Drawn, new_seed);
        }
    }

    /// After a state or another node has set the dice, so that no draw replaces them.
    fn keep_seed(&mut self) {
        let Some(seed) = self.dice().map(|dice| dice.seed()) else { return };
        if seed == 0 || self.core().seed_origin == SeedOrigin::NotYetDrawn {
            self.core().seed_origin = SeedOrigin::Drawn;
        }
    }
}

impl<T: Kit> Seeded for T {}

fn reseed<T: Kit>(node: &mut T, origin: SeedOrigin, seed: impl FnOnce() -> i64) {
    if let Some(dice) = node.dice() {
        dice.reseed(seed());
        node.core().seed_origin = origin;
    }
}
