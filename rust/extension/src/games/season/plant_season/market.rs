//! Buying. An `item` is a `PlantSpecies`, for its seeds, or a `PlantWare`.

use super::{PlantSeason, named};
use crate::games::season::PlantWare;
use crate::garden::PlantSpecies;
use crate::kit::prelude::*;
use arcade_rules::games::season::{Item, Seed};
use godot::builtin::AnyArray;

#[kit_api(secondary)]
impl PlantSeason {
    /// What the market asks for a packet of a `PlantSpecies` or a `PlantWare`; -1 when it is sold out, or not on offer yet.
    #[func]
    fn get_price(&mut self, item: Variant) -> i64 {
        self.item_of(&item).and_then(|item| self.season.price(&item)).unwrap_or(-1)
    }

    /// Whether a `PlantSpecies` or a `PlantWare` can be bought yet, by its `first_day` and by `guards_wait`.
    #[func]
    fn is_on_offer(&mut self, item: Variant) -> bool {
        self.item_of(&item).is_some_and(|item| self.season.is_on_offer(&item))
    }

    /// Whether it is on offer today for the first time.
    #[func]
    fn is_new(&mut self, item: Variant) -> bool {
        self.item_of(&item).is_some_and(|item| self.season.is_new(&item))
    }

    /// How many there are in a packet: 4 seeds of a crop, and 1 of any other plant.
    #[func]
    fn get_packet(&mut self, item: Variant) -> i64 {
        self.item_of(&item).map_or(0, |item| item.packet())
    }

    /// How many the gardener has. A species is known by its `id`, or else by its `display_name` or its file.
    #[func]
    fn get_stock(&mut self, item: Variant) -> i64 {
        self.item_of(&item).map_or(0, |item| self.season.state.purse.stock(&item))
    }

    /// What `try_plant` pays for a `PlantSpecies` when there is no seed of it in stock.
    #[func]
    fn get_pedlar_price(&self, species: Variant) -> i64 {
        let species = kit::object::<Self, PlantSpecies>("species", &species);
        species.map_or(0, |species| self.season.pedlar_price(&species.bind().species))
    }

    /// Buys a packet. Returns false away from the market, or if it is sold out or too dear.
    #[func(gd_self)]
    fn try_buy(this: Gd<Self>, item: Variant) -> bool {
        change(this, |this, _| this.item_of(&item).is_some_and(|item| this.season.buy(&item)))
    }

    /// Adds to the stock for nothing. `put_back` leaves a gift alone.
    #[func(gd_self)]
    fn give(mut this: Gd<Self>, item: Variant, amount: i64) {
        let Some(item) = this.bind_mut().item_of(&item) else { return };
        let Some(amount) = kit::amount::<Self>("amount", amount) else { return };
        change(this, |this, _| this.season.give(&item, amount));
    }

    /// Takes an array of every `PlantSpecies` and `PlantWare` that your game has today. Call it after loading. Tools get
    /// today's `factor`. Other seeds and tools leave the stock, and it returns a line for each, for `ArcadeSave.skip`.
    #[func(gd_self)]
    fn update_stock(mut this: Gd<Self>, items: Variant) -> PackedStringArray {
        let items = this.bind_mut().items_of(&items);
        let Some(items) = items else { return PackedStringArray::new() };
        let gone = change(this, |this, _| this.season.update_stock(&items));
        gone.iter().map(GString::from).collect()
    }

    /// Undoes all that was bought at this market.
    #[func(gd_self)]
    fn put_back(this: Gd<Self>) {
        change(this, |this, _| this.season.put_back());
    }

    /// Begins the day.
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
