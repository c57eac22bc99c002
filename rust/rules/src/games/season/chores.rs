//! What the gardener does between markets, and what it costs and earns.

use super::{Item, Outlook, Raider, Season, Seed, WareKind};
use crate::combat::Stamina;
use crate::garden::Species;
use crate::kit::{MAX_AMOUNT, named_enum, share_of};

/// The share of its worth that a crop keeps however bruised it is.
const BRUISED_WORTH: f64 = 0.5;

named_enum! {
    Lack { Seeds = "seeds", Stamina = "stamina" }
}

/// Each from 0 to 1.
#[derive(Clone, Copy, Debug)]
pub struct Crop {
    pub health: f64,
    pub maturity: f64,
}

impl Season {
    pub fn pedlar_price(&self, species: &Species) -> i64 {
        (species.seed_price as f64 * self.pedlar_factor).ceil() as i64
    }

    /// With no seed in hand, it buys one from the pedlar.
    pub fn plant(&mut self, seed: Seed, stamina: &mut Stamina) -> Result<(), Lack> {
        let effort = share_of(seed.species.stamina_cost, self.state.purse.factor(WareKind::Effort));
        let price = self.pedlar_price(&seed.species);
        let seed = Item::Seed(seed);
        let has_seed = self.state.purse.stock(&seed) > 0;
        let can_buy = self.is_on_offer(&seed) && price <= self.state.purse.coins;
        if !has_seed && !can_buy {
            return Err(Lack::Seeds);
        }
        self.exert(effort, stamina)?;
        if has_seed {
            self.state.purse.add(&seed, -1);
        } else {
            self.state.purse.pay(price);
        }
        Ok(())
    }

    pub fn harvest(&mut self, species: &Species, crop: Crop, outlook: Outlook) {
        let whole = (species.harvest_yield * species.sale_price) as f64 * outlook.prices;
        let soundness = BRUISED_WORTH + (1.0 - BRUISED_WORTH) * crop.health;
        self.state.purse.fill_basket((whole * soundness * crop.maturity).round() as i64);
    }

    pub fn clear(&mut self) {
        self.state.record.cleared = (self.state.record.cleared + 1).min(MAX_AMOUNT);
    }

    pub fn shoo(&mut self, stamina: &mut Stamina) -> Result<(), Lack> {
        self.exert(self.shoo_stamina, stamina)
    }

    pub fn drink(&mut self, stamina: &mut Stamina) -> bool {
        let has_drink = self.state.purse.drinks > 0 && !stamina.owner_is_dead;
        if has_drink {
            self.state.purse.drinks -= 1;
            stamina.change(self.drink_stamina);
        }
        has_drink
    }

    pub fn beat(&mut self, raider: &Raider) {
        self.state.purse.fill_basket(raider.bounty);
        let record = &mut self.state.record;
        if raider.is_boss {
            self.state.bosses_left = (self.state.bosses_left - 1).max(0);
            record.bosses = (record.bosses + 1).min(MAX_AMOUNT);
        } else {
            record.raiders = (record.raiders + 1).min(MAX_AMOUNT);
        }
    }

    /// A gardener who faints spills the basket. Returns what it was worth.
    pub fn spill(&mut self) -> i64 {
        std::mem::take(&mut self.state.purse.basket)
    }

    /// Takes as many drinks as it needs, and none if they would not be enough.
    fn exert(&mut self, cost: i64, stamina: &mut Stamina) -> Result<(), Lack> {
        let with_drinks = stamina.value() + self.state.purse.drinks * self.drink_stamina;
        if with_drinks.min(stamina.max()) < cost {
            return Err(Lack::Stamina);
        }
        while stamina.value() < cost && self.drink(stamina) {}
        stamina.try_spend(cost).then_some(()).ok_or(Lack::Stamina)
    }
}
