//! The upgrades that a player holds, and the choice of the next.

use super::{Occasion, Upgrade};
use crate::combat::{BuiltIn, Modifier, Name, StatusDesign};
use crate::files::{Fault, Format, Migration, check_range};
use crate::kit::{Dice, named_enum};
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};
use smart_default::SmartDefault;

named_enum! {
    /// How well a weapon suits its target.
    Fit { Plain = "plain", Weak = "weak", Glancing = "glancing" }
}

impl Fit {
    pub fn of(resistance: f64, glancing_resistance: f64) -> Self {
        if resistance < 0.0 {
            Self::Weak
        } else if resistance >= glancing_resistance {
            Self::Glancing
        } else {
            Self::Plain
        }
    }
}

#[derive(Clone, Debug, SmartDefault)]
pub struct Loadout {
    #[default(3)]
    pub offer_size: i64,
    /// Each upgrade held multiplies damage by one plus this.
    pub growth: f64,
    /// With a rack, `growth` also counts for hits that are no strikes.
    pub growth_for_all_hits: bool,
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
    pub held: Vec<Name>,
    pub offer: Vec<Name>,
    pub picks_left: i64,
    last_slot: Option<i64>,
    pub dice: Dice,
    pub gifts: Vec<Gift>,
    /// Copies whose `max_health` is in the wielder's base, and so is no modifier.
    pub health_in_base: Vec<Name>,
}

/// A held upgrade that is not of the pool. A state has its numbers, since a save never loads a Resource.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Gift {
    pub upgrade: Upgrade,
    /// A script made it, so no other with its id stands for it.
    pub is_generated: bool,
    pub description: String,
    pub target_status: Option<StatusDesign>,
    pub wielder_status: Option<StatusDesign>,
}

impl Gift {
    fn check(&self) -> Result<(), Fault> {
        self.target_status.iter().chain(&self.wielder_status).try_for_each(StatusDesign::check)?;
        self.upgrade.check()
    }
}

/// In version 1, taking an upgrade raised the wielder's maximum for good. His state has that.
fn add_modifiers(keys: &mut Map<String, Value>) {
    keys.insert("health_in_base".into(), keys.get("held").cloned().unwrap_or_default());
    keys.insert("gifts".into(), Value::Array(Vec::new()));
}

impl Format for LoadoutState {
    const MIGRATIONS: &[Migration] = &[add_modifiers];

    fn check(&self) -> Result<(), Fault> {
        self.gifts.iter().try_for_each(Gift::check)?;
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
    pub fn give(&mut self, upgrade: &Upgrade, known: &[Upgrade]) -> bool {
        if !self.has_room_for(upgrade) {
            return false;
        }
        self.hold(upgrade, known);
        if self.state.offer.contains(&upgrade.id) {
            self.deal(known);
        }
        true
    }

    /// For an upgrade on offer.
    pub fn choose(&mut self, upgrade: &Upgrade, known: &[Upgrade]) {
        self.hold(upgrade, known);
        self.state.picks_left = (self.state.picks_left - 1).max(0);
        self.deal(known);
    }

    /// Takes off the newest copy, and returns whether there was one.
    pub fn remove(&mut self, id: &str) -> bool {
        let place = self.state.held.iter().rposition(|held| held == id);
        place.map(|place| self.state.held.remove(place)).is_some()
    }

    /// After copies have gone: the health that they leave in the wielder's base, and so must be taken from it.
    pub fn take_orphaned_health(&mut self, known: &[Upgrade]) -> i64 {
        let mut held = self.state.held.clone();
        let orphans = self.state.health_in_base.extract_if(.., |id| {
            held.iter().position(|held| held == id).map(|place| held.remove(place)).is_none()
        });
        orphans.filter_map(|id| Some(known.iter().find(|each| each.id == id)?.max_health)).sum()
    }

    /// For a state under today's pool. Returns the ids that are gone.
    pub fn forget_unknown(state: &mut LoadoutState, pool: &[Upgrade]) -> Vec<Name> {
        let in_pool = |id: &Name| pool.iter().any(|each| each.id == *id);
        let is_gift = |id: &Name| state.gifts.iter().any(|gift| gift.upgrade.id == *id);
        let mut gone = Vec::from_iter(state.held.extract_if(.., |id| !in_pool(id) && !is_gift(id)));
        gone.extend(state.offer.extract_if(.., |id| !in_pool(id)));
        gone.sort();
        gone.dedup();
        gone
    }

    pub fn growth_modifier(&self) -> Modifier {
        let each = Modifier { factor: 1.0 + self.growth, ..Modifier::of(BuiltIn::DamageDealt) };
        each.times(self.state.held.len() as i64)
    }

    /// What a strike adds to the wielder's attributes. None if he has it all the time.
    pub fn growth_of_strike(&self) -> Option<Modifier> {
        (!self.growth_for_all_hits).then(|| self.growth_modifier())
    }

    /// Whether the last strike was made with another weapon.
    pub fn note_weapon(&mut self, slot: i64) -> bool {
        self.state.last_slot.replace(slot).is_some_and(|last| last != slot)
    }

    /// It takes the place of any other in its slot.
    fn hold(&mut self, upgrade: &Upgrade, known: &[Upgrade]) {
        let is_rival = |other: &&Upgrade| other.slot == upgrade.slot && other.id != upgrade.id;
        for rival in known.iter().filter(is_rival).filter(|_| !upgrade.slot.is_empty()) {
            self.state.held.retain(|held| *held != rival.id);
        }
        self.state.held.push(upgrade.id.clone());
    }

    fn has_room_for(&self, upgrade: &Upgrade) -> bool {
        self.copies(&upgrade.id) < upgrade.max_copies
    }

    /// Picks that nothing is left for are dropped.
    fn deal(&mut self, pool: &[Upgrade]) {
        self.state.offer.clear();
        let afflicts = pool.iter().any(|each| each.afflicts && self.copies(&each.id) > 0);
        let is_useful = |each: &&Upgrade| afflicts || each.occasion != Occasion::Afflicted;
        let mut deck = Vec::from_iter(
            pool.iter().filter(is_useful).filter(|each| each.offered && self.has_room_for(each)),
        );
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
