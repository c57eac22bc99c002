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

/// The rules of one season of the game The Garden: its days, weather forecasts, night raids, market
/// and score.
///
/// Set `clock`, and call `start`. Daytime is from 06:00 to 19:00, and animals raid at night.
/// Harvested crops go into the `basket`, which is sold at dawn. The season then stays at the market
/// until you call `leave_market`.
///
/// The season is won if `sold` has reached `goal` after the last night, and the boss was beaten.
/// Your scene creates the plants and the animals. Planting, harvesting and the gardener's other
/// actions work only in the `"day"` and `"night"` phases.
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
    /// The difficulty: `"easy"`, `"normal"` or `"hard"`. It chooses the goal and the strength of
    /// the raids.
    #[property(at = season.difficulty, choice)]
    difficulty: Difficulty,
    /// The seed for the weather and the raids. The same seed gives the same ones. If 0, a new
    /// random seed is chosen at each `start`.
    #[property(seed = season.state.dice)]
    random_seed: i64,
    /// The length of the season.
    #[property(at = season.days, min = 1, max = 9999, unit = "days")]
    days: i64,
    /// The kinds of day that the weather is chosen from. The first day always uses the first one.
    #[property]
    outlooks: Slots<PlantOutlook>,
    /// The total sales needed to win on easy.
    #[property(at = season.goals[0], max = 999_999, unit = "coins", group = "Goal")]
    easy_goal: i64,
    /// The total sales needed to win on normal.
    #[property(at = season.goals[1], max = 999_999, unit = "coins")]
    normal_goal: i64,
    /// The total sales needed to win on hard.
    #[property(at = season.goals[2], max = 999_999, unit = "coins")]
    hard_goal: i64,
    /// Multiplies the goal on every difficulty. Use it for a richer or a poorer map.
    #[property(at = season.goal_factor, max = 100.0, unit = "x")]
    goal_factor: f64,
    /// The amount by which `rent` rises each day after `go_on`.
    #[property(at = season.rent_step, max = 999_999, unit = "coins")]
    rent_step: i64,
    /// The kinds of animal that can raid.
    #[property(group = "Raids")]
    raiders: Slots<PlantRaider>,
    /// The names of the places that raids come from. If empty, there are no raids.
    #[property]
    sides: PackedStringArray,
    /// The total threat of the first night. It is divided among the night's raids, and each animal
    /// uses its `PlantRaider.threat` of it.
    #[property(at = season.threat.first_night, max = 1000.0, unit = "x")]
    first_threat: f64,
    /// The amount by which the total threat rises each night. See `first_threat`.
    #[property(at = season.threat.nightly_rise, max = 1000.0, unit = "x")]
    threat_rise: f64,
    /// Multiplies each night's threat, and a boss's health, on easy.
    #[property(at = season.threat.strength[0], max = 100.0, unit = "x")]
    easy_strength: f64,
    /// Multiplies each night's threat, and a boss's health, on normal.
    #[property(at = season.threat.strength[1], max = 100.0, unit = "x")]
    normal_strength: f64,
    /// Multiplies each night's threat, and a boss's health, on hard.
    #[property(at = season.threat.strength[2], max = 100.0, unit = "x")]
    hard_strength: f64,
    /// If `true`, a plant that is the `PlantRaider.answer` to an animal is sold only from the dawn
    /// on which that animal is first announced.
    #[property(at = season.guards_wait)]
    guards_wait: bool,
    /// The reward that `call_raid` gives for each hour by which the raid comes early.
    #[property(at = season.call_coins, max = 99_999, unit = "coins")]
    call_coins: i64,
    /// The coins that the player has on the first day.
    #[property(at = season.starting_coins, max = 999_999, unit = "coins", group = "Costs")]
    starting_coins: i64,
    /// If the player has fewer coins than this when a market opens, they are raised to this amount.
    /// So one bad night does not end the season.
    #[property(at = season.least_coins, max = 999_999, unit = "coins")]
    least_coins: i64,
    /// The number of garden beds that the market can sell.
    #[property(at = season.beds_for_sale, max = 99, unit = "beds")]
    beds_for_sale: i64,
    /// Multiplies the price of a seed that is bought from the pedlar. `try_plant` does that when
    /// the player has no seed of the species in stock.
    #[property(at = season.pedlar_factor, max = 100.0, unit = "x")]
    pedlar_factor: f64,
    /// The stamina that `try_shoo` costs.
    #[property(at = season.shoo_stamina, max = 9999, unit = "sp")]
    shoo_stamina: i64,
    /// The stamina that one drink restores.
    #[property(at = season.drink_stamina, max = 9999, unit = "sp")]
    drink_stamina: i64,
    /// The score for each coin of `sold`.
    #[property(at = season.points.coin, max = 999_999, unit = "points", group = "Score")]
    coin_points: i64,
    /// The score for each raider beaten.
    #[property(at = season.points.raider, max = 999_999, unit = "points")]
    raider_points: i64,
    /// The score for each boss beaten.
    #[property(at = season.points.boss, max = 999_999, unit = "points")]
    boss_points: i64,
    /// The score for each decaying or dead plant cleared.
    #[property(at = season.points.clearing, max = 999_999, unit = "points")]
    clearing_points: i64,
    /// The score for each coin that the player has not spent.
    #[property(at = season.points.saving, max = 999_999, unit = "points")]
    saving_points: i64,
    /// The score for winning the season.
    #[property(at = season.points.win, max = 999_999, unit = "points")]
    win_points: i64,
    /// The clock that the season follows. It must be set.
    #[property(group = "Links")]
    clock: Link<GameClock>,
    /// A `Weather` that the season sets to each day's forecast. Leave its `events` empty.
    #[property]
    weather: Link<Weather>,
    /// The player's stats, which pay the stamina costs. If empty, actions cost no stamina.
    #[property]
    gardener: Link<CombatStats>,
    /// The current phase: `"ready"` (before `start`), `"day"`, `"night"`, `"market"`, `"won"` or
    /// `"lost"`.
    #[property(get = season.state.phase, choice)]
    phase: Phase,
    /// The current day of the season, starting at 1.
    #[property(get = season.state.day, unit = "days")]
    day: i64,
    /// `true` if the game was continued with `go_on` after a win.
    #[property(get = season.state.is_endless)]
    is_endless: bool,
    /// The total sales needed to win, for the current `difficulty` and `goal_factor`.
    #[property(get = season.goal(), unit = "coins")]
    goal: i64,
    /// The total sales so far. Spending coins does not lower it.
    #[property(get = season.state.record.sold, unit = "coins")]
    sold: i64,
    /// The coins that the latest market paid for the basket.
    #[property(get = season.state.last_sale, unit = "coins")]
    last_sale: i64,
    /// The free coins that the latest market gave to raise `coins` to `least_coins`.
    #[property(get = season.state.top_up, unit = "coins")]
    top_up: i64,
    /// The value that `call_raid` would add to `basket` now.
    #[property(get = reward_for_a_call(), unit = "coins")]
    call_reward: i64,
    /// The coins that the player must pay at the next dawn. It is 0 until `go_on` is called.
    #[property(get = season.rent(), unit = "coins")]
    rent: i64,
    /// The coins that the player can spend.
    #[property(get = season.state.purse.coins, unit = "coins")]
    coins: i64,
    /// The value of the crops and rewards collected since the last market. It is paid out at dawn.
    #[property(get = season.state.purse.basket, unit = "coins")]
    basket: i64,
    /// The number of garden beds that the player has bought.
    #[property(get = season.state.purse.beds, unit = "beds")]
    beds: i64,
    /// The number of drinks that the player has.
    #[property(get = season.state.purse.drinks, unit = "drinks")]
    drinks: i64,
    /// The multiplier for the gardener's movement speed, from the `"speed"` tools owned. Your scene
    /// must apply it.
    #[property(get = season.state.purse.factor(WareKind::Speed), unit = "x")]
    speed_factor: f64,
    /// The multiplier for the range of the gardener's shout, from the `"shout"` tools owned. Your
    /// scene must apply it.
    #[property(get = season.state.purse.factor(WareKind::Shout), unit = "x")]
    shout_factor: f64,
    /// The multiplier for the stamina and the time that planting takes, from the `"effort"` tools
    /// owned. `try_plant` applies it to the stamina. Your scene must apply it to the time.
    #[property(get = season.state.purse.factor(WareKind::Effort), unit = "x")]
    effort_factor: f64,
    /// The number of tonight's bosses that are not beaten yet.
    #[property(get = season.state.bosses_left, unit = "bosses")]
    bosses_left: i64,
    /// The current score: the sum of the values of `get_tally`.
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
    /// Emitted when `phase` changes.
    #[signal]
    fn phase_changed(phase: GString);
    /// Emitted when `coins`, `basket` or the stock of any item changes.
    #[signal]
    fn purse_changed();
    /// Emitted 40 game minutes before a raid arrives, or when `call_raid` brings it sooner than
    /// that.
    #[signal]
    fn raid_neared(raider: Gd<PlantRaider>, side: GString);
    /// Emitted when one animal of a raid arrives. Create the animal here. `lane` is its position
    /// across the entrance at `side`, from -1 to 1.
    #[signal]
    fn raider_arrived(raider: Gd<PlantRaider>, side: GString, lane: f64);
    /// Emitted one game minute before the last market. Call `try_harvest` or `try_sell_off` for
    /// every crop here.
    #[signal]
    fn last_called();
    /// Emitted when `try_plant` or `try_shoo` cannot pay. `lacking` is `"seeds"` or `"stamina"`.
    #[signal]
    fn work_refused(lacking: GString);

    /// Starts a new season at its first day, which has no market. Set the clock to the morning
    /// before you call it.
    #[func(gd_self)]
    fn start(this: Gd<Self>) {
        change(this, |this, _| {
            this.renew_seed();
            this.season.start(&this.almanac());
            this.set_sky();
        });
    }

    /// Continues a season that was won as an endless game, and opens another market. The game is
    /// then lost when the player cannot pay the `rent`.
    #[func(gd_self)]
    fn go_on(this: Gd<Self>) {
        change(this, |this, _| {
            if this.season.go_on(&this.almanac()) {
                this.set_sky();
            }
        });
    }

    /// Returns the weather of today (`days_ahead` is 0) or tomorrow (1). The Dictionary has the
    /// keys `outlook` (a `PlantOutlook`, or `null` if `outlooks` is empty) and `severe` (a bool).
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

    /// Returns tonight's raids, in order of arrival. Each is a Dictionary with these keys:
    ///
    /// - `raider`: the `PlantRaider`.
    /// - `side`: the place that it comes from.
    /// - `count`: the number of animals.
    /// - `arrived`: the number that have arrived so far.
    /// - `is_near`: `true` once `raid_neared` has been emitted for it.
    /// - `is_new`: `true` if this kind of animal comes for the first time tonight.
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

    /// Returns the raider that `call_raid` would bring now. Returns `null` if it is not night, or
    /// if all of tonight's raids have started.
    #[func]
    fn get_next_raider(&self) -> Option<Gd<PlantRaider>> {
        let place = self.season.callable_raid(self.now()?)?;
        self.raider_named(&self.season.state.raids[place].raider)
    }

    /// Starts tonight's next raid immediately, adds `call_reward` to `basket`, and returns `true`.
    /// Returns `false` if it is not night, or if no raid is left.
    #[func(gd_self)]
    fn call_raid(this: Gd<Self>) -> bool {
        change(this, |this, _| this.now().is_some_and(|now| this.season.call_raid(now)))
    }

    /// Returns the health to give an animal of a `PlantRaider`. `amount` is its normal health. Only
    /// a boss's health is changed: by the difficulty, and each time that it returns in an endless
    /// game.
    #[func]
    fn get_raider_health(&self, raider: Variant, amount: i64) -> i64 {
        let Some(raider) = kit::object::<Self, PlantRaider>("raider", &raider) else { return 0 };
        let scale = |base| self.season.raider_health(base, &raider.bind().raider);
        kit::amount::<Self>("amount", amount).map_or(0, scale)
    }

    /// Returns the parts of the score, with the keys `"harvest"`, `"raiders"`, `"rot"` (plants
    /// cleared), `"boss"`, `"savings"` and `"season"` (the win).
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
