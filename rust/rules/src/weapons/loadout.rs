//! The upgrades that a player holds, and the choice of the next.

use super::{Occasion, Upgrade};
use crate::files::{Fault, Format, check_range};
use crate::kit::{Dice, named_enum, share_of};
use serde::{Deserialize, Serialize};
use smart_default::SmartDefault;

named_enum! {
    /// How well a weapon suits its target.
    Fit { Plain = "plain", Weak = "weak", Glancing = "glancing" }
}

#[derive(Clone, Debug, SmartDefault)]
pub struct Loadout {
    #[default(3)]
    pub offer_size: i64,
    /// Each upgrade held multiplies damage by one plus this.
    pub growth: f64,
    /// Each upgrade chosen adds this to the maximum health.
    pub health_growth: i64,
    /// A strike glances off this much resistance.
    #[default(1.0)]
    pub glancing_resistance: f64,
    pub state: LoadoutState,
}

/// Upgrades go by id, so that a save outlasts a change of the pool.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct LoadoutState {
    /// Once for each copy, in the order taken.
    pub held: Vec<String>,
    pub offer: Vec<String>,
    pub picks_left: i64,
    last_slot: Option<i64>,
    pub dice: Dice,
}

impl Format for LoadoutState {
    fn check(&self) -> Result<(), Fault> {
        check_range("picks_left", self.picks_left, 0, Loadout::MAX_PICKS)
    }
}

impl Loadout {
    pub const MAX_PICKS: i64 = 99;

    pub fn copies(&self, id: &str) -> i64 {
        self.state.held.iter().filter(|held| *held == id).count() as i64
    }

    /// An offer that is already on the table stays.
    pub fn grant(&mut self, picks: i64, pool: &[Upgrade]) {
        self.state.picks_left = self.state.picks_left.saturating_add(picks).min(Self::MAX_PICKS);
        let stands = self.state.offer.iter().any(|id| pool.iter().any(|each| each.id == *id));
        if !stands {
            self.deal(pool);
        }
    }

    /// Returns false if no more copies of it may be held.
    pub fn give(&mut self, upgrade: &Upgrade, pool: &[Upgrade]) -> bool {
        if !self.has_room_for(upgrade) {
            return false;
        }
        self.state.held.push(upgrade.id.clone());
        if self.state.offer.contains(&upgrade.id) {
            self.deal(pool);
        }
        true
    }

    /// For an upgrade on offer.
    pub fn choose(&mut self, upgrade: &Upgrade, pool: &[Upgrade]) {
        self.state.held.push(upgrade.id.clone());
        self.state.picks_left = (self.state.picks_left - 1).max(0);
        self.deal(pool);
    }

    pub fn fit(&self, resistance: f64) -> Fit {
        if resistance < 0.0 {
            Fit::Weak
        } else if resistance >= self.glancing_resistance {
            Fit::Glancing
        } else {
            Fit::Plain
        }
    }

    pub fn growth_factor(&self) -> f64 {
        (1.0 + self.growth).powf(self.state.held.len() as f64)
    }

    /// Whether the last strike was made with another weapon.
    pub fn note_weapon(&mut self, slot: i64) -> bool {
        self.state.last_slot.replace(slot).is_some_and(|last| last != slot)
    }

    /// What the upgrades add to the regenable part of a wound. With `own_share`, never more than all.
    pub fn extra_regenable(&self, lost: i64, own_share: f64, pool: &[Upgrade]) -> i64 {
        let share_from = |each: &Upgrade| each.regenable_share * self.copies(&each.id) as f64;
        let share: f64 = pool.iter().map(share_from).sum();
        share_of(lost, share.min(1.0 - own_share))
    }

    fn has_room_for(&self, upgrade: &Upgrade) -> bool {
        self.copies(&upgrade.id) < upgrade.max_copies
    }

    /// Picks that nothing is left for are dropped.
    fn deal(&mut self, pool: &[Upgrade]) {
        self.state.offer.clear();
        let afflicts = pool.iter().any(|each| each.afflicts && self.copies(&each.id) > 0);
        let is_useful = |each: &&Upgrade| afflicts || each.occasion != Occasion::Afflicted;
        let mut deck =
            Vec::from_iter(pool.iter().filter(is_useful).filter(|each| self.has_room_for(each)));
        if deck.is_empty() {
            self.state.picks_left = 0;
        }
        if self.state.picks_left == 0 {
            return;
        }
        for _ in 0..self.offer_size.min(deck.len() as i64) {
            let drawn = self.state.dice.whole(0, deck.len() as i64 - 1);
            self.state.offer.push(deck.remove(drawn as usize).id.clone());
        }
    }
}
