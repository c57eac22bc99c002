//! Day, night and market, until the season is won or lost.

use super::{Outlook, Points, Purse, Raid, Raider, Record, Sky, Threat};
use crate::files::{Fault, Format, Migration, check_range, content};
use crate::garden::{MINUTES_PER_DAY, MINUTES_PER_HOUR};
use crate::kit::{Dice, Difficulty, MAX_AMOUNT, Name, named_enum, share_of};
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};
use smart_default::SmartDefault;

const DAWN: i64 = 6 * MINUTES_PER_HOUR;
const DUSK: i64 = 19 * MINUTES_PER_HOUR;
const NIGHT_MINUTES: i64 = MINUTES_PER_DAY - DUSK + DAWN;

named_enum! {
    Phase {
        Ready = "ready", Day = "day", Night = "night", Market = "market", Won = "won", Lost = "lost",
    }
}

/// What a season draws its days from.
#[derive(Clone, Debug, Default)]
pub struct Almanac {
    pub raiders: Vec<Raider>,
    pub outlooks: Vec<Outlook>,
    pub sides: Vec<String>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Event {
    RaidNears {
        raider: String,
        side: String,
    },
    /// `lane` is its place across the gate, from -1 to 1.
    RaiderArrives {
        raider: String,
        side: String,
        lane: f64,
    },
    /// The last minute before the last market.
    LastCall,
    /// A new day has its weather and its raids.
    Dawn,
}

#[derive(Clone, Debug, SmartDefault)]
pub struct Season {
    #[default(Difficulty::Normal)]
    pub difficulty: Difficulty,
    #[default(7)]
    pub days: i64,
    /// The sales that win on easy, normal and hard.
    #[default([600, 1200, 1500])]
    pub goals: [i64; 3],
    #[default(1.0)]
    pub goal_factor: f64,
    #[default(20)]
    pub starting_coins: i64,
    /// A market tops the purse up to this, so that one bad night does not end a season.
    pub least_coins: i64,
    #[default(4)]
    pub beds_for_sale: i64,
    /// What a seed costs outside the market, against its price there.
    #[default(1.5)]
    pub pedlar_factor: f64,
    #[default(60)]
    pub shoo_stamina: i64,
    #[default(100)]
    pub drink_stamina: i64,
    /// What each day after the season adds to the rent.
    #[default(100)]
    pub rent_step: i64,
    /// On, the answer to a raider is on offer only once that raider has been announced.
    pub guards_wait: bool,
    /// For each hour by which a raid is called early.
    #[default(5)]
    pub call_coins: i64,
    pub threat: Threat,
    pub points: Points,
    pub state: SeasonState,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct SeasonState {
    pub phase: Phase,
    /// From 1.
    pub day: i64,
    pub is_endless: bool,
    pub purse: Purse,
    /// As it was when the market opened.
    pub(super) opening_purse: Purse,
    pub last_sale: i64,
    /// What the latest market added to reach `least_coins`.
    pub top_up: i64,
    pub today: Sky,
    pub tomorrow: Sky,
    /// Tonight's, in order.
    pub raids: Vec<Raid>,
    /// The raiders of tonight and of earlier nights.
    pub(super) met: Vec<String>,
    /// Those of them that come for the first time tonight.
    pub newcomers: Vec<String>,
    pub bosses_left: i64,
    pub record: Record,
    pub dice: Dice,
    pub outlook_ids: Vec<Name>,
}

/// Version 1 knew outlooks by their places alone, and all else by its display name.
fn add_ids(state: &mut Map<String, Value>) {
    content::add_lists(state, &["outlook_ids"]);
}

/// Version 2 did not keep the news of a dawn.
fn add_news(state: &mut Map<String, Value>) {
    content::add_lists(state, &["newcomers"]);
    state.insert("top_up".into(), 0.into());
}

impl Format for SeasonState {
    const MIGRATIONS: &[Migration] = &[add_ids, add_news];

    fn check(&self) -> Result<(), Fault> {
        check_range("day", self.day, 0, MAX_AMOUNT)?;
        check_range("last_sale", self.last_sale, 0, MAX_AMOUNT)?;
        check_range("top_up", self.top_up, 0, MAX_AMOUNT)?;
        check_range("bosses_left", self.bosses_left, 0, MAX_AMOUNT)?;
        self.purse.check()?;
        self.opening_purse.check()?;
        self.raids.iter().try_for_each(Raid::check)?;
        self.record.check()
    }
}

/// `now` counts from any midnight.
pub(super) fn since_dusk(now: i64) -> i64 {
    (now - DUSK).rem_euclid(MINUTES_PER_DAY)
}

impl Season {
    pub fn goal(&self) -> i64 {
        share_of(self.goals[self.difficulty as usize], self.goal_factor)
    }

    /// What the next market takes.
    pub fn rent(&self) -> i64 {
        let days_over = (self.state.day - self.days).max(0);
        (days_over * self.rent_step).min(MAX_AMOUNT)
    }

    pub fn is_outdoors(&self) -> bool {
        matches!(self.state.phase, Phase::Day | Phase::Night)
    }

    /// The first day has no market, and the first of the outlooks.
    pub fn start(&mut self, almanac: &Almanac) {
        let dice = Dice::new(self.state.dice.seed());
        let purse = Purse::with(self.starting_coins);
        self.state = SeasonState { dice, purse, ..SeasonState::default() };
        self.begin_day(almanac);
        self.state.phase = Phase::Day;
    }

    pub fn leave_market(&mut self) {
        if self.state.phase == Phase::Market {
            self.state.phase = Phase::Day;
        }
    }

    /// Goes on after a win, for as long as the rent is paid. Returns whether it did.
    pub fn go_on(&mut self, almanac: &Almanac) -> bool {
        let has_won = self.state.phase == Phase::Won;
        if has_won {
            self.state.is_endless = true;
            self.open_market(almanac);
        }
        has_won
    }

    /// `now` counts from any midnight.
    pub fn pass_minute(&mut self, now: i64, almanac: impl FnOnce() -> Almanac) -> Vec<Event> {
        let since_dusk = since_dusk(now);
        match (self.state.phase, since_dusk < NIGHT_MINUTES) {
            (Phase::Day | Phase::Night, true) => self.pass_night_minute(since_dusk),
            (Phase::Night, false) => self.end_night(&almanac()),
            _ => Vec::new(),
        }
    }

    fn pass_night_minute(&mut self, since_dusk: i64) -> Vec<Event> {
        self.state.phase = Phase::Night;
        let mut events = Vec::new();
        for raid in &mut self.state.raids {
            events.extend(raid.pass_minute(since_dusk, &mut self.state.dice));
        }
        if self.is_last_day() && since_dusk == NIGHT_MINUTES - 1 {
            events.push(Event::LastCall);
        }
        events
    }

    fn is_last_day(&self) -> bool {
        self.state.day >= self.days && !self.state.is_endless
    }

    fn end_night(&mut self, almanac: &Almanac) -> Vec<Event> {
        self.state.last_sale = self.state.purse.sell_basket();
        self.state.record.sold = (self.state.record.sold + self.state.last_sale).min(MAX_AMOUNT);
        if self.is_last_day() {
            let has_won = self.state.record.sold >= self.goal() && self.state.bosses_left == 0;
            self.state.phase = if has_won { Phase::Won } else { Phase::Lost };
            return Vec::new();
        }
        if !self.state.purse.pay(self.rent()) {
            self.state.phase = Phase::Lost;
            return Vec::new();
        }
        self.open_market(almanac);
        vec![Event::Dawn]
    }

    fn open_market(&mut self, almanac: &Almanac) {
        self.begin_day(almanac);
        self.state.top_up = (self.least_coins - self.state.purse.coins).max(0);
        self.state.purse.coins += self.state.top_up;
        self.state.opening_purse = self.state.purse.clone();
        self.state.phase = Phase::Market;
    }

    fn begin_day(&mut self, almanac: &Almanac) {
        self.state.day = (self.state.day + 1).min(MAX_AMOUNT);
        self.state.today = self.state.tomorrow;
        self.state.tomorrow = self.state.today.next(&almanac.outlooks, &mut self.state.dice);
        self.plan_raids(almanac);
    }
}
