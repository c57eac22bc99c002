//! What the gardener owns, and what the market asks for more.

use super::{Phase, Season};
use crate::files::content::id_from_name;
use crate::files::{Fault, check_range};
use crate::garden::Species;
use crate::kit::{MAX_AMOUNT, Name, named_enum};
use serde::{Deserialize, Serialize};
use smart_default::SmartDefault;

/// Crops come in packets, and guards one by one.
const CROP_PACKET: i64 = 4;

/// Begins the name that stands in for an empty one.
pub const UNNAMED: &str = "unnamed ";

/// What a state calls a species, a ware or a raider.
#[derive(Clone, Debug, Default)]
pub struct Names {
    pub id: Name,
    /// Its display name, or what stands in for that.
    pub title: String,
}

impl Names {
    pub fn stored(&self) -> String {
        if self.id.is_empty() { self.title.clone() } else { self.id.to_string() }
    }

    /// A state from before it had an id has its title. In a still older one, all that had no title shared
    /// the empty one, which the first to be used takes over.
    pub fn is_stored_as(&self, stored: &str) -> bool {
        let has_id = !self.id.is_empty() && (self.id == stored || self.id == id_from_name(stored));
        has_id || self.title == stored || (stored.is_empty() && self.title.starts_with(UNNAMED))
    }

    /// By its own name first, since another's id may be spelt like its title.
    fn place_among<'a>(&self, stored: impl Iterator<Item = &'a String> + Clone) -> Option<usize> {
        let own = self.stored();
        stored
            .clone()
            .position(|name| *name == own)
            .or_else(|| stored.clone().position(|name| self.is_stored_as(name)))
    }
}

named_enum! {
    /// The last three are tools, named after what they multiply.
    WareKind { Drink = "drink", Bed = "bed", Speed = "speed", Shout = "shout", Effort = "effort" }
}

#[derive(Clone, Debug, SmartDefault)]
pub struct Ware {
    pub names: Names,
    pub kind: WareKind,
    #[default(10)]
    pub price: i64,
    /// Added for each one owned.
    pub price_rise: i64,
    #[default(1)]
    pub packet: i64,
    #[default(1)]
    pub most: i64,
    #[default(1.0)]
    pub factor: f64,
    #[default(1)]
    pub first_day: i64,
}

impl Ware {
    pub const MAX_FACTOR: f64 = 10.0;
}

#[derive(Clone, Debug)]
pub struct Seed {
    pub names: Names,
    pub species: Species,
    /// The raiders that it is the answer to, as a state calls them.
    pub answers: Vec<String>,
}

#[derive(Clone, Debug)]
pub enum Item {
    Seed(Seed),
    Ware(Ware),
}

impl Item {
    /// How many one purchase gives.
    pub fn packet(&self) -> i64 {
        match self {
            Self::Seed(seed) if seed.species.harvest_yield > 0 => CROP_PACKET,
            Self::Seed(_) => 1,
            Self::Ware(ware) => ware.packet,
        }
    }

    pub(super) fn first_day(&self) -> i64 {
        match self {
            Self::Seed(seed) => seed.species.first_day,
            Self::Ware(ware) => ware.first_day,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct Seeds {
    name: String,
    count: i64,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct Tool {
    name: String,
    kind: WareKind,
    factor: f64,
    count: i64,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Purse {
    pub coins: i64,
    /// What the next market pays.
    pub basket: i64,
    pub beds: i64,
    pub drinks: i64,
    /// Lists, since reading a state would respell a name that was a key.
    seeds: Vec<Seeds>,
    tools: Vec<Tool>,
}

impl Purse {
    pub(super) fn with(coins: i64) -> Self {
        Self { coins, ..Self::default() }
    }

    pub(super) fn check(&self) -> Result<(), Fault> {
        let counts = [self.coins, self.basket, self.beds, self.drinks];
        for (field, count) in ["coins", "basket", "beds", "drinks"].into_iter().zip(counts) {
            check_range(field, count, 0, MAX_AMOUNT)?;
        }
        for tool in &self.tools {
            check_range("factor", tool.factor, 0.0, Ware::MAX_FACTOR)?;
            check_range("count", tool.count, 0, MAX_AMOUNT)?;
        }
        self.seeds.iter().try_for_each(|seeds| check_range("count", seeds.count, 0, MAX_AMOUNT))
    }

    pub fn stock(&self, item: &Item) -> i64 {
        match item {
            Item::Seed(seed) => {
                self.place_of_seeds(seed).map_or(0, |place| self.seeds[place].count)
            }
            Item::Ware(ware) if ware.kind == WareKind::Drink => self.drinks,
            Item::Ware(ware) if ware.kind == WareKind::Bed => self.beds,
            Item::Ware(ware) => self.place_of_tool(ware).map_or(0, |place| self.tools[place].count),
        }
    }

    fn place_of_seeds(&self, seed: &Seed) -> Option<usize> {
        seed.names.place_among(self.seeds.iter().map(|seeds| &seeds.name))
    }

    fn place_of_tool(&self, ware: &Ware) -> Option<usize> {
        ware.names.place_among(self.tools.iter().map(|tool| &tool.name))
    }

    /// What all the tools of one kind multiply by.
    pub fn factor(&self, kind: WareKind) -> f64 {
        let tools = self.tools.iter().filter(|tool| tool.kind == kind);
        let factors = tools.map(|tool| tool.factor.powi(tool.count as i32).min(Ware::MAX_FACTOR));
        factors.product::<f64>().min(Ware::MAX_FACTOR)
    }

    pub fn add(&mut self, item: &Item, amount: i64) {
        let count = self.stock(item).saturating_add(amount).min(MAX_AMOUNT);
        match item {
            Item::Seed(seed) => {
                if let Some(place) = self.place_of_seeds(seed) {
                    self.seeds.remove(place);
                }
                self.seeds.push(Seeds { name: seed.names.stored(), count });
            }
            Item::Ware(ware) if ware.kind == WareKind::Drink => self.drinks = count,
            Item::Ware(ware) if ware.kind == WareKind::Bed => self.beds = count,
            Item::Ware(ware) => {
                if let Some(place) = self.place_of_tool(ware) {
                    self.tools.remove(place);
                }
                let Ware { kind, factor, .. } = *ware;
                self.tools.push(Tool { name: ware.names.stored(), kind, factor, count });
            }
        }
    }

    /// Returns what it held that is not among `items`.
    fn update(&mut self, items: &[Item]) -> Vec<String> {
        let (mut seed_names, mut tool_names) = (Vec::new(), Vec::new());
        for item in items {
            match item {
                Item::Seed(seed) => {
                    let owned = self.place_of_seeds(seed);
                    seed_names.extend(owned.map(|place| self.seeds[place].name.clone()));
                }
                Item::Ware(ware) => {
                    let Some(place) = self.place_of_tool(ware) else { continue };
                    let tool = &mut self.tools[place];
                    (tool.kind, tool.factor) = (ware.kind, ware.factor);
                    tool_names.push(tool.name.clone());
                }
            }
        }
        let seeds = self.seeds.extract_if(.., |seeds| !seed_names.contains(&seeds.name));
        let tools = self.tools.extract_if(.., |tool| !tool_names.contains(&tool.name));
        let seeds = seeds.map(|seeds| (seeds.count, format!("species {}", seeds.name)));
        let tools = tools.map(|tool| (tool.count, format!("ware {}", tool.name)));
        seeds.chain(tools).filter(|(count, _)| *count > 0).map(|(_, line)| line).collect()
    }

    pub(super) fn pay(&mut self, price: i64) -> bool {
        let can_pay = price <= self.coins;
        if can_pay {
            self.coins -= price;
        }
        can_pay
    }

    pub(super) fn fill_basket(&mut self, worth: i64) {
        self.basket = (self.basket + worth).min(MAX_AMOUNT);
    }

    pub(super) fn sell_basket(&mut self) -> i64 {
        let sale = std::mem::take(&mut self.basket);
        self.coins = (self.coins + sale).min(MAX_AMOUNT);
        sale
    }
}

impl Season {
    /// Of a packet; None when it is sold out, or not on offer yet.
    pub fn price(&self, item: &Item) -> Option<i64> {
        if !self.is_on_offer(item) {
            return None;
        }
        let ware = match item {
            Item::Seed(seed) => return Some(seed.species.seed_price * item.packet()),
            Item::Ware(ware) => ware,
        };
        let owned = self.state.purse.stock(item);
        let most = if ware.kind == WareKind::Bed { self.beds_for_sale } else { ware.most };
        (owned + ware.packet <= most).then(|| ware.price + owned * ware.price_rise)
    }

    pub fn buy(&mut self, item: &Item) -> bool {
        let price = self.price(item).filter(|_| self.state.phase == Phase::Market);
        let is_paid = price.is_some_and(|price| self.state.purse.pay(price));
        if is_paid {
            self.state.purse.add(item, item.packet());
        }
        is_paid
    }

    /// A gift is no purchase, so it is never put back.
    pub fn give(&mut self, item: &Item, amount: i64) {
        self.state.purse.add(item, amount);
        if self.state.phase == Phase::Market {
            self.state.opening_purse.add(item, amount);
        }
    }

    /// Fits the purse to the `items` that the game has today. Returns what was owned and is gone.
    pub fn update_stock(&mut self, items: &[Item]) -> Vec<String> {
        self.state.opening_purse.update(items);
        self.state.purse.update(items)
    }

    /// Undoes all that was bought at this market.
    pub fn put_back(&mut self) {
        if self.state.phase == Phase::Market {
            self.state.purse = self.state.opening_purse.clone();
        }
    }
}
