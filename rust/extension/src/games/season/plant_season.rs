mod chores;
mod market;
mod state;
mod stock_names;

use super::PlantWare;
use super::{PlantOutlook, PlantRaider};
use crate::combat::CombatStats;
use crate::files::ids::{self, Content};
use crate::garden::PlantSpecies;
use crate::garden::{GameClock, Weather};
use crate::kit::prelude::*;
use arcade_rules::games::season::{
    Almanac, Event, Phase, Purse, Raider, Season, UNNAMED, WareKind,
};
use arcade_rules::kit::Difficulty;
use stock_names::StockNames;

/// One season of The Garden: its days, forecasts, raids, market and score.
///
/// A day lasts from 06:00 to 19:00. At dawn the basket is sold, and the season waits at the market
/// until `leave_market`. It is won if the last market brings sales to the `goal`, and the boss was
/// beaten. The scene makes the plants and the animals.
///
/// ```gdscript
/// var season := PlantSeason.new()
/// season.clock = GameClock.new()
/// add_child(season.clock)
/// add_child(season)
/// season.start()
/// season.clock.advance_to(6)
/// print(season.phase)  # market
/// ```
#[kit_class(Node, saved)]
pub struct PlantSeason {
    /// `"easy"`, `"normal"` or `"hard"`.
    #[property(at = season.difficulty, choice)]
    difficulty: Difficulty,
    /// The same seed gives the same weather and raids. At 0 each `start` draws a new one.
    #[property(seed = season.state.dice)]
    random_seed: i64,
    /// The length of the season.
    #[property(at = season.days, min = 1, max = 9999, unit = "days")]
    days: i64,
    /// The kinds of day. The season begins with the first.
    #[property]
    outlooks: Slots<PlantOutlook>,
    /// The sales that win on easy.
    #[property(at = season.goals[0], max = 999_999, unit = "coins", group = "Goal")]
    easy_goal: i64,
    /// The same on normal.
    #[property(at = season.goals[1], max = 999_999, unit = "coins")]
    normal_goal: i64,
    /// The same on hard.
    #[property(at = season.goals[2], max = 999_999, unit = "coins")]
    hard_goal: i64,
    /// Multiplies all three, for a richer or a poorer map.
    #[property(at = season.goal_factor, max = 100.0, unit = "x")]
    goal_factor: f64,
    /// After `go_on`, what each day adds to the rent.
    #[property(at = season.rent_step, max = 999_999, unit = "coins")]
    rent_step: i64,
    /// The kinds of animal.
    #[property(group = "Raids")]
    raiders: Slots<PlantRaider>,
    /// The names of the places that they come from. With none, none come.
    #[property]
    sides: PackedStringArray,
    /// What the raiders of the first night add up to.
    #[property(at = season.threat.first_night, max = 1000.0, unit = "x")]
    first_threat: f64,
    /// What each night adds to that.
    #[property(at = season.threat.nightly_rise, max = 1000.0, unit = "x")]
    threat_rise: f64,
    /// Multiplies the threat, and a boss's health, on easy.
    #[property(at = season.threat.strength[0], max = 100.0, unit = "x")]
    easy_strength: f64,
    /// The same on normal.
    #[property(at = season.threat.strength[1], max = 100.0, unit = "x")]
    normal_strength: f64,
    /// The same on hard.
    #[property(at = season.threat.strength[2], max = 100.0, unit = "x")]
    hard_strength: f64,
    /// On, the `answer` to a raider is on offer only from the dawn that first announces that raider.
    #[property(at = season.guards_wait)]
    guards_wait: bool,
    /// What `call_raid` pays for each hour by which the raid comes early.
    #[property(at = season.call_coins, max = 99_999, unit = "coins")]
    call_coins: i64,
    /// In the purse on the first day.
    #[property(at = season.starting_coins, max = 999_999, unit = "coins", group = "Costs")]
    starting_coins: i64,
    /// Each market tops the purse up to this, so that one bad night does not end a season.
    #[property(at = season.least_coins, max = 999_999, unit = "coins")]
    least_coins: i64,
    /// How many beds the market has.
    #[property(at = season.beds_for_sale, max = 99, unit = "beds")]
    beds_for_sale: i64,
    /// Multiplies the price of a seed that is planted without having been bought at the market.
    #[property(at = season.pedlar_factor, max = 100.0, unit = "x")]
    pedlar_factor: f64,
    /// What `try_shoo` takes.
    #[property(at = season.shoo_stamina, max = 9999, unit = "sp")]
    shoo_stamina: i64,
    /// What a drink gives.
    #[property(at = season.drink_stamina, max = 9999, unit = "sp")]
    drink_stamina: i64,
    /// For each coin of sales.
    #[property(at = season.points.coin, max = 999_999, unit = "points", group = "Score")]
    coin_points: i64,
    /// For each raider beaten.
    #[property(at = season.points.raider, max = 999_999, unit = "points")]
    raider_points: i64,
    /// For each boss beaten.
    #[property(at = season.points.boss, max = 999_999, unit = "points")]
    boss_points: i64,
    /// For each rotten plant cleared.
    #[property(at = season.points.clearing, max = 999_999, unit = "points")]
    clearing_points: i64,
    /// For each coin that was not spent.
    #[property(at = season.points.saving, max = 999_999, unit = "points")]
    saving_points: i64,
    /// For winning.
    #[property(at = season.points.win, max = 999_999, unit = "points")]
    win_points: i64,
    /// The season follows its minutes.
    #[property(group = "Links")]
    clock: Link<GameClock>,
    /// Set to each day's forecast. Give it no events of its own.
    #[property]
    weather: Link<Weather>,
    /// Pays the stamina. Without one, work is free.
    #[property]
    gardener: Link<CombatStats>,
    /// `"ready"`, `"day"`, `"night"`, `"market"`, `"won"` or `"lost"`.
    #[property(get = season.state.phase, choice)]
    phase: Phase,
    /// From 1.
    #[property(get = season.state.day, unit = "days")]
    day: i64,
    /// Whether it has gone on after a win.
    #[property(get = season.state.is_endless)]
    is_endless: bool,
    /// The sales that win.
    #[property(get = season.goal(), unit = "coins")]
    goal: i64,
    /// The sales so far. Spending does not lower them.
    #[property(get = season.state.record.sold, unit = "coins")]
    sold: i64,
    /// What the latest market paid.
    #[property(get = season.state.last_sale, unit = "coins")]
    last_sale: i64,
    /// What that market added to the purse, to bring it to `least_coins`.
    #[property(get = season.state.top_up, unit = "coins")]
    top_up: i64,
    /// What `call_raid` would add to the basket now.
    #[property(get = reward_for_a_call(), unit = "coins")]
    call_reward: i64,
    /// What the next market takes; 0 within the season.
    #[property(get = season.rent(), unit = "coins")]
    rent: i64,
    /// What there is to spend.
    #[property(get = season.state.purse.coins, unit = "coins")]
    coins: i64,
    /// The worth of what has been picked since the last market.
    #[property(get = season.state.purse.basket, unit = "coins")]
    basket: i64,
    /// How many were bought.
    #[property(get = season.state.purse.beds, unit = "beds")]
    beds: i64,
    /// How many are in hand.
    #[property(get = season.state.purse.drinks, unit = "drinks")]
    drinks: i64,
    /// What the tools multiply the gardener's pace by.
    #[property(get = season.state.purse.factor(WareKind::Speed), unit = "x")]
    speed_factor: f64,
    /// What they multiply the reach of a shout by.
    #[property(get = season.state.purse.factor(WareKind::Shout), unit = "x")]
    shout_factor: f64,
    /// What they multiply the stamina and the time of planting by.
    #[property(get = season.state.purse.factor(WareKind::Effort), unit = "x")]
    effort_factor: f64,
    /// Tonight's bosses that have yet to be beaten.
    #[property(get = season.state.bosses_left, unit = "bosses")]
    bosses_left: i64,
    /// The sum of `get_tally`.
    #[property(get = season.score(), unit = "points")]
    score: i64,
    season: Season,
    stock_names: StockNames,
    clock_hook: Hook,
    told_phase: Watch<Phase>,
    told_purse: Watch<Purse>,
}

#[kit_api]
impl PlantSeason {
    /// `phase` changed.
    #[signal]
    fn phase_changed(phase: GString);
    /// The coins, the basket or a stock changed.
    #[signal]
    fn purse_changed();
    /// A raid is 40 game minutes away, or was called.
    #[signal]
    fn raid_neared(raider: Gd<PlantRaider>, side: GString);
    /// Make one animal now. `lane` is its place across the gate, from -1 to 1.
    #[signal]
    fn raider_arrived(raider: Gd<PlantRaider>, side: GString, lane: f64);
    /// The last market opens in a minute: harvest or sell off every crop.
    #[signal]
    fn last_called();
    /// `try_plant` or `try_shoo` failed for lack of `"seeds"` or `"stamina"`.
    #[signal]
    fn work_refused(lacking: GString);

    /// Begins the first day, which has no market. Set the clock to the morning first.
    #[func(gd_self)]
    fn start(this: Gd<Self>) {
        change(this, |this, _| {
            this.renew_seed();
            this.season.start(&this.almanac());
            this.set_sky();
        });
    }

    /// After a win, opens another market. From then on the game lasts as long as the `rent` is paid.
    #[func(gd_self)]
    fn go_on(this: Gd<Self>) {
        change(this, |this, _| {
            if this.season.go_on(&this.almanac()) {
                this.set_sky();
            }
        });
    }

    /// Today's weather for 0, and tomorrow's for 1: its `outlook`, which is null if there are none, and
    /// whether it is `severe`.
    #[func]
    fn get_forecast(&self, days_ahead: i64) -> VarDictionary {
        let sky = match days_ahead {
            0 => self.season.state.today,
            1 => self.season.state.tomorrow,
            _ => {
                kit::refuse::<Self>("days_ahead", format!("must be 0 or 1, not {days_ahead}"));
                return VarDictionary::new();
            }
        };
        let outlook = kit::filled(&self.outlooks).nth(sky.outlook);
        vdict! { "outlook" => &outlook.to_variant(), "severe" => sky.severe }
    }

    /// Tonight's raids in order, each with its `raider`, `side` and `count`, how many have `arrived`,
    /// whether it `is_near`, and whether its kind `is_new` tonight.
    #[func]
    fn get_raids(&self) -> Array<VarDictionary> {
        let mut raids = Array::new();
        for raid in &self.season.state.raids {
            let Some(raider) = self.raider_named(&raid.raider) else { continue };
            raids.push(&vdict! {
                "raider" => &raider,
                "side" => raid.side.as_str(),
                "count" => raid.count,
                "arrived" => raid.arrived,
                "is_near" => raid.is_near,
                "is_new" => self.season.state.newcomers.contains(&raid.raider),
            });
        }
        raids
    }

    /// The raider that `call_raid` would bring now. Null by day, and once all have set out.
    #[func]
    fn get_next_raider(&self) -> Option<Gd<PlantRaider>> {
        let place = self.season.callable_raid(self.now()?)?;
        self.raider_named(&self.season.state.raids[place].raider)
    }

    /// At night, makes the next raid set out now, and adds `call_reward` to the basket. Returns false if there is none to call.
    #[func(gd_self)]
    fn call_raid(this: Gd<Self>) -> bool {
        change(this, |this, _| this.now().is_some_and(|now| this.season.call_raid(now)))
    }

    /// The health of a `PlantRaider`'s animal, from the `amount` in its scene. Only a boss's differs.
    #[func]
    fn get_raider_health(&self, raider: Variant, amount: i64) -> i64 {
        let Some(raider) = kit::object::<Self, PlantRaider>("raider", &raider) else { return 0 };
        let scale = |base| self.season.raider_health(base, &raider.bind().raider);
        kit::amount::<Self>("amount", amount).map_or(0, scale)
    }

    /// The points for `"harvest"`, `"raiders"`, `"rot"`, `"boss"`, `"savings"` and `"season"`.
    #[func]
    fn get_tally(&self) -> Dictionary<GString, i64> {
        let mut tally = Dictionary::new();
        for (line, points) in self.season.tally() {
            tally.set(line, points);
        }
        tally
    }

    #[func(gd_self)]
    fn _on_minute_passed(this: Gd<Self>) {
        change(this, Self::pass_minute);
    }
}

impl PlantSeason {
    fn almanac(&self) -> Almanac {
        almanac(&self.raiders, &self.outlooks, &self.sides)
    }

    fn raider_named(&self, name: &str) -> Option<Gd<PlantRaider>> {
        let mut raiders = named(&self.raiders);
        raiders.find(|(_, rules)| rules.names.stored() == name).map(|(raider, _)| raider)
    }

    fn now(&self) -> Option<i64> {
        self.clock.get().map(|clock| clock.bind().total())
    }

    fn reward_for_a_call(&self) -> i64 {
        self.now().map_or(0, |now| self.season.call_reward(now))
    }

    fn pass_minute(&mut self, out: Outbox<Self>) {
        let Some(now) = self.now() else { return };
        let almanac = || almanac(&self.raiders, &self.outlooks, &self.sides);
        for event in self.season.pass_minute(now, almanac) {
            self.announce(event, out);
        }
    }

    fn announce(&self, event: Event, out: Outbox<Self>) {
        match event {
            Event::RaidNears { raider, side } => {
                if let Some(raider) = self.raider_named(&raider) {
                    out.raid_neared(&raider, side.as_str());
                }
            }
            Event::RaiderArrives { raider, side, lane } => {
                if let Some(raider) = self.raider_named(&raider) {
                    out.raider_arrived(&raider, side.as_str(), lane);
                }
            }
            Event::LastCall => out.last_called(),
            Event::Dawn => self.set_sky(),
        }
    }

    fn set_sky(&self) {
        let Some(mut weather) = self.weather.get() else { return };
        let today = self.season.state.today;
        let outlook = kit::filled(&self.outlooks).nth(today.outlook);
        let event = outlook.and_then(|outlook| outlook.bind().event.clone());
        let event = event.map(|event| event.bind().event.clone()).unwrap_or_default();
        kit::edit(&mut weather, |weather, _| weather.begin(&event, today.severe));
    }
}

/// One with no id and no Display Name goes by its place in the list.
fn named(raiders: &Slots<PlantRaider>) -> impl Iterator<Item = (Gd<PlantRaider>, Raider)> {
    kit::filled(raiders).enumerate().map(|(place, raider)| {
        let mut rules = raider.bind().raider.clone();
        rules.names.id = raider.bind().id();
        if rules.names.title.is_empty() {
            rules.names.title = format!("{UNNAMED}raider {place}");
        }
        (raider, rules)
    })
}

fn almanac(
    raiders: &Slots<PlantRaider>,
    outlooks: &Slots<PlantOutlook>,
    sides: &PackedStringArray,
) -> Almanac {
    Almanac {
        raiders: named(raiders).map(|(_, rules)| rules).collect(),
        outlooks: kit::filled(outlooks).map(|each| each.bind().rules()).collect(),
        sides: sides.as_slice().iter().map(GString::to_string).collect(),
    }
}

impl Kit for PlantSeason {
    fn settle(&mut self, out: Outbox<Self>) {
        self.clock_hook.follow(self.clock.id(), GameClock::MINUTE_PASSED, out, "_on_minute_passed");
    }

    fn report(&mut self, out: Outbox<Self>) {
        if self.told_purse.changed(self.season.state.purse.clone()) {
            out.purse_changed();
        }
        if self.told_phase.changed(self.season.state.phase) {
            out.phase_changed(self.season.state.phase.name());
        }
    }

    fn warnings(&self) -> PackedStringArray {
        let no_clock = "No day will pass. Set Clock to a GameClock.";
        let mut warnings = kit::warnings([(self.clock.get().is_none(), no_clock)]);
        warnings.extend(ids::warnings_in_project::<PlantSpecies>(&Slots::new()));
        warnings.extend(ids::warnings_in_project::<PlantWare>(&Slots::new()));
        warnings.extend(ids::warnings_in_project(&self.raiders));
        warnings.extend(ids::warnings_in_project(&self.outlooks));
        warnings
    }
}
