//! The gardener's work. None of it counts but by day or by night.

use super::PlantSeason;
use crate::combat::CombatStats;
use crate::games::season::PlantRaider;
use crate::garden::{PlantGrowth, PlantSpecies};
use crate::kit::prelude::*;
use arcade_rules::combat::Stamina;
use arcade_rules::games::season::{Crop, Lack, Season};

#[kit_api(secondary)]
impl PlantSeason {
    /// Pays the seed and the stamina for one plant of a `PlantSpecies`. Returns false if it cannot.
    #[func(gd_self)]
    fn try_plant(mut this: Gd<Self>, species: Variant) -> bool {
        let Some(species) = kit::object::<Self, PlantSpecies>("species", &species) else {
            return false;
        };
        let seed = this.bind_mut().seed_of(&species);
        Self::spend_stamina(this, |season, stamina| season.plant(seed, stamina))
    }

    /// Puts a ripe `PlantGrowth` in the basket, once. Returns false for any other. A crop with next to
    /// no health is worth half.
    #[func(gd_self)]
    fn try_harvest(this: Gd<Self>, growth: Variant) -> bool {
        Self::take(this, &growth, PlantGrowth::is_ripe, |this, plant| {
            this.fill_basket(plant);
            plant.pick();
        })
    }

    /// Pulls up a crop that has not rotted, for as much of its worth as it has grown. Returns false
    /// for any other `PlantGrowth`, or a second time.
    #[func(gd_self)]
    fn try_sell_off(this: Gd<Self>, growth: Variant) -> bool {
        let is_crop = |plant: &PlantGrowth| plant.traits().harvest_yield > 0 && !plant.is_spent();
        Self::take(this, &growth, is_crop, |this, plant| {
            this.fill_basket(plant);
            plant.growth.taken = true;
        })
    }

    /// Scores a decaying or dead `PlantGrowth` as cleared, once. Returns false for any other.
    #[func(gd_self)]
    fn try_clear(this: Gd<Self>, growth: Variant) -> bool {
        Self::take(this, &growth, PlantGrowth::is_spent, |this, plant| {
            plant.growth.taken = true;
            this.season.clear();
        })
    }

    /// Pays the stamina to scare one animal. Returns false if it cannot.
    #[func(gd_self)]
    fn try_shoo(this: Gd<Self>) -> bool {
        Self::spend_stamina(this, Season::shoo)
    }

    /// Takes a drink, if there is one. Planting and shooing do so by themselves when they must.
    #[func(gd_self)]
    fn try_drink(this: Gd<Self>) -> bool {
        change(this, |this, _| this.season.is_outdoors() && this.with_stamina(Season::drink))
    }

    /// Counts one animal of a `PlantRaider` as beaten.
    #[func(gd_self)]
    fn beat(this: Gd<Self>, raider: Variant) {
        let Some(raider) = kit::object::<Self, PlantRaider>("raider", &raider) else { return };
        change(this, |this, _| {
            if this.season.is_outdoors() {
                this.season.beat(&raider.bind().raider);
            }
        });
    }

    /// Empties the basket, for a gardener who faints. Returns what it was worth.
    #[func(gd_self)]
    fn spill(this: Gd<Self>) -> i64 {
        change(this, |this, _| this.season.spill())
    }
}

impl PlantSeason {
    fn fill_basket(&mut self, plant: &PlantGrowth) {
        let species = plant.traits();
        let crop = Crop { health: plant.health_share(), maturity: plant.growth.maturity(&species) };
        let outlook = self.season.state.today.of(&self.almanac().outlooks);
        self.season.harvest(&species, crop, outlook);
    }

    fn spend_stamina(
        this: Gd<Self>,
        work: impl FnOnce(&mut Season, &mut Stamina) -> Result<(), Lack> + Send,
    ) -> bool {
        change(this, |this, out| {
            if !this.season.is_outdoors() {
                return false;
            }
            this.with_stamina(work).map_err(|lack| out.work_refused(lack.name())).is_ok()
        })
    }

    fn with_stamina<R: Send>(
        &mut self,
        work: impl FnOnce(&mut Season, &mut Stamina) -> R + Send,
    ) -> R {
        let Some(mut gardener) = self.gardener.get() else {
            let mut boundless = Stamina::default();
            boundless.set_max(MAX_AMOUNT);
            boundless.change(MAX_AMOUNT);
            return work(&mut self.season, &mut boundless);
        };
        CombatStats::edit(&mut gardener, |stats| work(&mut self.season, &mut stats.stamina))
    }

    fn take(
        this: Gd<Self>,
        growth: &Variant,
        ready: fn(&PlantGrowth) -> bool,
        reward: fn(&mut Self, &mut PlantGrowth),
    ) -> bool {
        let Some(mut growth) = kit::object::<Self, PlantGrowth>("growth", growth) else {
            return false;
        };
        change(this, |this, _| {
            this.season.is_outdoors()
                && PlantGrowth::take(&mut growth, ready, |plant| reward(this, plant))
        })
    }
}
