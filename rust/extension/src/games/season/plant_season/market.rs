//! Buying. An `item` is a `PlantSpecies`, for its seeds, or a `PlantWare`.

use super::{PlantSeason, named};
use crate::games::season::PlantWare;
use crate::garden::PlantSpecies;
use crate::kit::prelude::*;
use arcade_rules::games::season::{Item, Seed};
use godot::builtin::AnyArray;

#[kit_api(secondary)]
impl PlantSeason {
    /// Returns the market price of one packet of a `PlantSpecies` or a `PlantWare`. Returns -1 if
    /// it is sold out, or not for sale yet.
    #[func]
    fn get_price(&mut self, item: Variant) -> i64 {
        self.item_of(&item).and_then(|item| self.season.price(&item)).unwrap_or(-1)
    }

    /// Returns `true` if a `PlantSpecies` or a `PlantWare` is for sale yet, according to its
    /// `first_day` and to `guards_wait`.
    #[func]
    fn is_on_offer(&mut self, item: Variant) -> bool {
        self.item_of(&item).is_some_and(|item| self.season.is_on_offer(&item))
    }

    /// Returns `true` if a `PlantSpecies` or a `PlantWare` is for sale today for the first time.
    #[func]
    fn is_new(&mut self, item: Variant) -> bool {
        self.item_of(&item).is_some_and(|item| self.season.is_new(&item))
    }

    /// Returns the number of items in one purchase: 4 seeds for a species with a `harvest_yield`, 1
    /// seed for any other species, or the `packet` of a `PlantWare`.
    #[func]
    fn get_packet(&mut self, item: Variant) -> i64 {
        self.item_of(&item).map_or(0, |item| item.packet())
    }

    /// Returns how many seeds of a `PlantSpecies`, or items of a `PlantWare`, the player has. A
    /// species is identified by its `id`, or otherwise by its `display_name` or its file.
    #[func]
    fn get_stock(&mut self, item: Variant) -> i64 {
        self.item_of(&item).map_or(0, |item| self.season.state.purse.stock(&item))
    }

    /// Returns the coins that `try_plant` pays for a `PlantSpecies` when the player has no seed of
    /// it in stock. See `pedlar_factor`.
    #[func]
    fn get_pedlar_price(&self, species: Variant) -> i64 {
        let species = kit::object::<Self, PlantSpecies>("species", &species);
        species.map_or(0, |species| self.season.pedlar_price(&species.bind().species))
    }

    /// Buys one packet of a `PlantSpecies` or a `PlantWare`, and returns `true`. Returns `false` if
    /// `phase` is not `"market"`, the item is not for sale, or the player has too few coins.
    #[func(gd_self)]
    fn try_buy(this: Gd<Self>, item: Variant) -> bool {
        change(this, |this, _| this.item_of(&item).is_some_and(|item| this.season.buy(&item)))
    }

    /// Adds `amount` of a `PlantSpecies` or a `PlantWare` to the player's stock for free.
    /// `put_back` does not undo this.
    #[func(gd_self)]
    fn give(mut this: Gd<Self>, item: Variant, amount: i64) {
        let Some(item) = this.bind_mut().item_of(&item) else { return };
        let Some(amount) = kit::amount::<Self>("amount", amount) else { return };
        change(this, |this, _| this.season.give(&item, amount));
    }

    /// Updates a loaded season to the current version of your game. Call it after loading, with an
    /// Array of every `PlantSpecies` and `PlantWare` that your game has.
    ///
    /// Tools get their current `factor`. Seeds and tools that are not in the Array are removed from
    /// the stock. Returns one line for each of those, which you can pass to `ArcadeSave.skip`.
    #[func(gd_self)]
    fn update_stock(mut this: Gd<Self>, items: Variant) -> PackedStringArray {
        let items = this.bind_mut().items_of(&items);
        let Some(items) = items else { return PackedStringArray::new() };
        let gone = change(this, |this, _| this.season.update_stock(&items));
        gone.iter().map(GString::from).collect()
    }

    /// Undoes all purchases made at the current market.
    #[func(gd_self)]
    fn put_back(this: Gd<Self>) {
        change(this, |this, _| this.season.put_back());
    }

    /// Closes the market, and starts the day.
    #[func(gd_self)]
    fn leave_market(this: Gd<Self>) {
        change(this, |this, _| this.season.leave_market());
    }
}

impl PlantSeason {
    pub(super) fn seed_of(&mut self, species: &Gd<PlantSpecies>) -> Seed {
        let raiders = named(&self.raiders);
        let answered = raiders.filter(|(raider, _)| raider.bind().answer.as_ref() == Some(species));
        let answers = answered.map(|(_, rules)| rules.names.stored()).collect();
        Seed { answers, ..self.stock_names.seed(species) }
    }

    fn items_of(&mut self, given: &Variant) -> Option<Vec<Item>> {
        let items =
            given.try_to::<AnyArray>().map_err(|_| format!("must be an array, not {given}"));
        let items = kit::argument::<Self, _>("items", items)?;
        items.iter_shared().filter(|item| !item.is_nil()).map(|item| self.item_of(&item)).collect()
    }

    fn item_of(&mut self, item: &Variant) -> Option<Item> {
        if let Ok(species) = item.try_to::<Gd<PlantSpecies>>() {
            return Some(Item::Seed(self.seed_of(&species)));
        }
        let ware = item.try_to::<Gd<PlantWare>>();
        let ware = ware.map_err(|_| format!("must be a PlantSpecies or a PlantWare, not {item}"));
        let ware = kit::argument::<Self, _>("item", ware)?;
        Some(Item::Ware(self.stock_names.ware(&ware)))
    }
}
