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
    /// Pays one seed and the stamina for a plant of a `PlantSpecies`, and returns `true`. With no
    /// seed in stock, it buys one for `get_pedlar_price`. Returns `false` if it cannot pay.
    #[func(gd_self)]
    fn try_plant(mut this: Gd<Self>, species: Variant) -> bool {
        let Some(species) = kit::object::<Self, PlantSpecies>("species", &species) else {
            return false;
        };
        let seed = this.bind_mut().seed_of(&species);
        Self::spend_stamina(this, |season, stamina| season.plant(seed, stamina))
    }

    /// Harvests a ripe `PlantGrowth`, adds its value to `basket`, and returns `true`. A damaged
    /// crop is worth less, down to half at almost no health. Returns `false` if the plant is not
    /// ripe or was already harvested.
    #[func(gd_self)]
    fn try_harvest(this: Gd<Self>, growth: Variant) -> bool {
        Self::take(this, &growth, PlantGrowth::is_ripe, |this, plant| {
            this.fill_basket(plant);
            plant.pick();
        })
    }

    /// Sells a crop even if it is not ripe, and returns `true`. The value added to `basket` is in
    /// proportion to how far it has grown. Returns `false` if the `PlantGrowth` has no
    /// `harvest_yield`, is decaying or dead, or was already sold.
    #[func(gd_self)]
    fn try_sell_off(this: Gd<Self>, growth: Variant) -> bool {
        let is_crop = |plant: &PlantGrowth| plant.traits().harvest_yield > 0 && !plant.is_spent();
        Self::take(this, &growth, is_crop, |this, plant| {
            this.fill_basket(plant);
            plant.growth.taken = true;
        })
    }

    /// Adds `clearing_points` for a decaying or dead `PlantGrowth`, and returns `true`. Returns
    /// `false` for any other plant, or for one that was already cleared or harvested.
    #[func(gd_self)]
    fn try_clear(this: Gd<Self>, growth: Variant) -> bool {
        Self::take(this, &growth, PlantGrowth::is_spent, |this, plant| {
            plant.growth.taken = true;
            this.season.clear();
        })
    }

    /// Pays `shoo_stamina` to scare one animal away, and returns `true`. Returns `false` if there
    /// is not enough stamina.
    #[func(gd_self)]
    fn try_shoo(this: Gd<Self>) -> bool {
        Self::spend_stamina(this, Season::shoo)
    }

    /// Uses one drink to restore `drink_stamina`, and returns `true`. Returns `false` if there is
    /// none. `try_plant` and `try_shoo` use drinks automatically when they need to.
    #[func(gd_self)]
    fn try_drink(this: Gd<Self>) -> bool {
        change(this, |this, _| this.season.is_outdoors() && this.with_stamina(Season::drink))
    }

    /// Records that one animal of a `PlantRaider` was beaten, and adds its `bounty` to `basket`.
    #[func(gd_self)]
    fn beat(this: Gd<Self>, raider: Variant) {
        let Some(raider) = kit::object::<Self, PlantRaider>("raider", &raider) else { return };
        change(this, |this, _| {
            if this.season.is_outdoors() {
                this.season.beat(&raider.bind().raider);
            }
        });
    }

    /// Empties `basket`, and returns the value that was lost. Call it when the gardener faints.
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
