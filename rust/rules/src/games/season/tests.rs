use super::*;
use crate::combat::Stamina;
use crate::garden::{MINUTES_PER_DAY, Species};
use crate::kit::{Dice, Difficulty};
use std::collections::BTreeSet;

const MORNING: i64 = 360;
const WHOLE: Crop = Crop { health: 1.0, maturity: 1.0 };

fn titled(title: &str) -> Names {
    Names { title: title.into(), ..Names::default() }
}

fn raider(name: &str, first_night: i64) -> Raider {
    Raider { names: titled(name), first_night, ..Raider::default() }
}

fn boss() -> Raider {
    Raider { is_boss: true, bounty: 100, ..raider("goat", 1) }
}

fn almanac() -> Almanac {
    let bat = Raider { flies: true, ..raider("bat", 2) };
    let cow = Raider { threat: 4.0, ..raider("cow", 3) };
    let rain = Outlook { fliers: 0.0, ..Outlook::default() };
    Almanac {
        raiders: vec![raider("hen", 1), bat, cow, boss()],
        outlooks: vec![Outlook::default(), rain, Outlook::default()],
        sides: ["north", "east", "west"].map(String::from).to_vec(),
    }
}

fn started(seed: i64) -> Season {
    let mut season = Season::default();
    season.state.dice.reseed(seed);
    season.start(&almanac());
    season
}

/// From one dawn to the next.
fn live_a_day(season: &mut Season) -> Vec<Event> {
    season.leave_market();
    let minutes = MORNING + 1..=MORNING + MINUTES_PER_DAY;
    minutes.flat_map(|now| season.pass_minute(now, almanac)).collect()
}

fn pumpkin() -> Seed {
    Seed {
        names: titled("Giant Pumpkin"),
        species: Species { harvest_yield: 1, ..Species::default() },
        answers: Vec::new(),
    }
}

fn pick_for(season: &mut Season, coins: i64) {
    let species = Species { sale_price: coins, ..pumpkin().species };
    season.harvest(&species, WHOLE, Outlook::default());
}

fn last_night(sales: i64) -> Season {
    let mut season = started(1);
    pick_for(&mut season, sales);
    for _ in 1..season.days {
        live_a_day(&mut season);
    }
    season.leave_market();
    season
}

#[test]
fn exactly_the_announced_raiders_come_and_each_raid_gives_warning() {
    for seed in 0..50 {
        let mut season = started(seed);
        for _ in 0..season.days {
            let announced = season.state.raids.clone();
            let mut warned = BTreeSet::new();
            let mut came = Vec::new();
            for event in live_a_day(&mut season) {
                if let Event::RaidNears { raider, side } = event {
                    warned.insert((raider, side));
                } else if let Event::RaiderArrives { raider, side, .. } = event {
                    assert!(warned.contains(&(raider.clone(), side)), "seed {seed}");
                    came.push(raider);
                }
            }
            assert_eq!(warned.len(), announced.len());
            for raid in announced {
                let count = came.iter().filter(|name| **name == raid.raider).count();
                assert_eq!(count as i64, raid.count, "seed {seed}");
            }
        }
    }
}

#[test]
fn raiders_keep_to_their_nights_and_weather_and_spread_over_the_gates() {
    for seed in 0..50 {
        let mut season = started(seed);
        for night in 1..=season.days {
            let raids = &season.state.raids;
            let comes = |name: &str| raids.iter().any(|raid| raid.raider == name);
            assert_eq!(comes("goat"), night == season.days);
            assert!(!comes("cow") || night >= 3);
            assert!(!comes("bat") || season.state.today.outlook != 1);
            let sides = BTreeSet::from_iter(raids.iter().map(|raid| &raid.side));
            assert_eq!(sides.len(), raids.len().min(3));
            live_a_day(&mut season);
        }
    }
}

#[test]
fn the_forecast_comes_true_and_seeds_differ() {
    let weeks = BTreeSet::from_iter((0..20).map(|seed| {
        let mut season = started(seed);
        let week = (1..season.days).map(|_| {
            let (today, forecast) = (season.state.today, season.state.tomorrow);
            live_a_day(&mut season);
            assert_eq!(season.state.today, forecast);
            assert_ne!(today.outlook, forecast.outlook);
            forecast.outlook
        });
        Vec::from_iter(week)
    }));
    assert!(weeks.len() > 10);
}

#[test]
fn difficulty_scales_the_raids_and_the_boss_alone() {
    let facts = [Difficulty::Easy, Difficulty::Normal, Difficulty::Hard].map(|difficulty| {
        let mut season = Season { difficulty, ..Season::default() };
        season.threat = Threat { first_night: 10.0, nightly_rise: 0.0, strength: [0.5, 1.0, 1.5] };
        season.start(&almanac());
        let health = [boss(), raider("hen", 1)].map(|raider| season.raider_health(100, &raider));
        (season.state.raids[0].count, health)
    });
    assert_eq!(facts, [(5, [50, 100]), (10, [100, 100]), (15, [150, 100])]);
}

#[test]
fn a_win_takes_both_the_sales_and_the_boss() {
    let goal = Season::default().goal() - boss().bounty;
    for (sales, beats_boss, end) in
        [(goal, true, Phase::Won), (goal - 1, true, Phase::Lost), (goal * 9, false, Phase::Lost)]
    {
        let mut season = last_night(sales);
        if beats_boss {
            season.beat(&boss());
        }
        let events = live_a_day(&mut season);
        assert_eq!((season.state.phase, events.last()), (end, Some(&Event::LastCall)));
        assert_eq!(season.go_on(&almanac()), end == Phase::Won);
    }
}

#[test]
fn after_a_win_it_lasts_while_the_rising_rent_is_paid() {
    let mut season = last_night(9999);
    season.beat(&boss());
    live_a_day(&mut season);
    season.state.purse.coins = season.rent_step * (1 + 2 + 3);
    season.go_on(&almanac());
    while season.state.phase != Phase::Lost {
        live_a_day(&mut season);
    }
    assert_eq!((season.state.day, season.state.purse.coins), (season.days + 4, 0));
    assert_eq!(season.tally()[5], ("season", season.points.win));
}

#[test]
fn a_crop_is_worth_less_bruised_or_unripe_and_is_paid_for_at_dawn() {
    let mut season = started(1);
    let frost = Outlook { prices: 1.5, ..Outlook::default() };
    let crops = [
        (WHOLE, Outlook::default()),
        (WHOLE, frost),
        (Crop { health: 0.0, ..WHOLE }, Outlook::default()),
        (Crop { maturity: 0.3, ..WHOLE }, Outlook::default()),
    ];
    let worth = crops.map(|(crop, outlook)| {
        season.harvest(&pumpkin().species, crop, outlook);
        season.spill()
    });
    assert_eq!(worth, [10, 15, 5, 3]);
    pick_for(&mut season, 70);
    assert_eq!(season.state.purse.coins, season.starting_coins);
    live_a_day(&mut season);
    assert_eq!(
        [season.state.purse.coins - season.starting_coins, season.state.record.sold],
        [70; 2]
    );
}

#[test]
fn a_ruined_gardener_is_given_coins_that_are_no_sale() {
    let mut season = Season { least_coins: 80, ..started(1) };
    live_a_day(&mut season);
    assert_eq!([season.state.purse.coins, season.state.record.sold], [80, 0]);
    assert_eq!(season.state.top_up, 80 - season.starting_coins);
    live_a_day(&mut season);
    assert_eq!([season.state.purse.coins, season.state.top_up], [80, 0]);
}

#[test]
fn a_guard_that_waits_comes_with_its_raider_and_no_two_come_on_one_day() {
    let guards = ["hen", "bat", "cow"].map(|raider| {
        Item::Seed(Seed { names: titled(raider), answers: vec![raider.into()], ..pumpkin() })
    });
    for seed in 0..50 {
        let mut season = Season { guards_wait: true, ..started(seed) };
        let mut seen = BTreeSet::new();
        for _ in 0..season.days {
            let before = seen.clone();
            seen.extend(season.state.raids.iter().map(|raid| raid.raider.clone()));
            for (guard, raider) in guards.iter().zip(["hen", "bat", "cow"]) {
                assert_eq!(season.price(guard).is_some(), seen.contains(raider), "seed {seed}");
                assert_eq!(season.is_new(guard), seen.contains(raider) && !before.contains(raider));
            }
            assert!(guards.iter().filter(|guard| season.is_new(guard)).count() <= 1);
            live_a_day(&mut season);
        }
        assert_eq!(seen.len(), 4, "seed {seed}");
    }
}

#[test]
fn before_its_first_day_a_seed_is_not_sold_but_a_gift_of_it_is_planted_and_kept() {
    let melon = Seed { species: Species { first_day: 3, ..pumpkin().species }, ..pumpkin() };
    let item = Item::Seed(melon.clone());
    let mut season = started(1);
    assert_eq!(season.plant(melon.clone(), &mut Stamina::default()), Err(Lack::Seeds));
    live_a_day(&mut season);
    assert!(!season.buy(&item));
    season.give(&item, 1);
    season.put_back();
    assert_eq!(season.plant(melon, &mut Stamina::default()), Ok(()));
    live_a_day(&mut season);
    assert!(season.is_new(&item) && season.buy(&item));
}

#[test]
fn a_called_raid_comes_at_once_and_pays_once_for_the_hours_gained() {
    const DUSK: i64 = 19 * 60;
    let mut season = Season { call_coins: 60, ..started(1) };
    assert!(!season.call_raid(DUSK - 1));
    season.pass_minute(DUSK + 10, almanac);
    assert_eq!(season.call_reward(DUSK + 10), 60);
    assert_eq!([(); 2].map(|()| season.call_raid(DUSK + 10)), [true, false]);
    assert_eq!((season.state.purse.basket, season.call_reward(DUSK + 10)), (60, 0));
    let events = [11, 12].map(|minute| season.pass_minute(DUSK + minute, almanac)).concat();
    assert!(matches!(events[..], [Event::RaidNears { .. }, Event::RaiderArrives { .. }]));
}

#[test]
fn the_market_sells_only_at_dawn_while_it_has_stock_and_takes_all_back() {
    let bed = Item::Ware(Ware { kind: WareKind::Bed, price_rise: 5, ..Ware::default() });
    let mut season = Season { beds_for_sale: 2, ..started(1) };
    season.state.purse.coins = 100;
    assert!(!season.buy(&bed));
    live_a_day(&mut season);
    assert_eq!([(); 3].map(|()| season.buy(&bed)), [true, true, false]);
    assert!(season.buy(&Item::Seed(pumpkin())));
    assert_eq!((season.state.purse.coins, season.price(&bed)), (67, None));
    season.put_back();
    assert_eq!((season.state.purse.coins, season.state.purse.beds), (100, 0));
}

#[test]
fn an_update_retunes_tools_and_takes_what_is_gone_also_from_what_is_put_back() {
    let tool = |title, factor| {
        Item::Ware(Ware { names: titled(title), kind: WareKind::Speed, factor, ..Ware::default() })
    };
    let seeds = |title| Item::Seed(Seed { names: titled(title), ..pumpkin() });
    let mut season = started(1);
    for item in [tool("Boots", 2.0), tool("Skates", 3.0), seeds("Bean"), seeds("Leek")] {
        season.state.purse.add(&item, 1);
    }
    season.state.purse.add(&seeds("Cress"), 0);
    live_a_day(&mut season);
    let gone = season.update_stock(&[tool("Boots", 1.5), seeds("Bean")]);
    assert_eq!(gone, ["species Leek", "ware Skates"]);
    let updated = season.state.purse.clone();
    assert_eq!((updated.factor(WareKind::Speed), updated.stock(&seeds("Bean"))), (1.5, 1));
    season.put_back();
    assert_eq!(season.state.purse, updated);
}

#[test]
fn planting_takes_a_seed_then_the_pedlars_price_and_nothing_when_it_fails() {
    let mut season = started(1);
    let mut stamina = Stamina::default();
    season.state.purse.coins = 4;
    season.state.purse.add(&Item::Seed(pumpkin()), 1);
    let tries = [(); 3].map(|()| season.plant(pumpkin(), &mut stamina));
    assert_eq!(tries, [Ok(()), Ok(()), Err(Lack::Seeds)]);
    assert_eq!((season.state.purse.coins, stamina.value()), (1, 400));
    stamina.change(-400);
    season.state.purse.coins = 4;
    assert_eq!(season.plant(pumpkin(), &mut stamina), Err(Lack::Stamina));
    assert_eq!(season.state.purse.coins, 4);
}

#[test]
fn a_drink_is_taken_only_when_it_is_needed_and_enough() {
    let mut season = Season { shoo_stamina: 240, ..started(1) };
    let mut stamina = Stamina::default();
    season.state.purse.drinks = 4;
    let drinks_left =
        [(); 4].map(|()| (season.shoo(&mut stamina).is_ok(), season.state.purse.drinks));
    assert_eq!(drinks_left, [(true, 4), (true, 4), (true, 1), (false, 1)]);
}

#[test]
fn any_play_keeps_the_state_valid_and_a_copy_goes_on_the_same() {
    let boots = Item::Ware(Ware { kind: WareKind::Speed, factor: 3.0, most: 9, ..Ware::default() });
    for seed in 0..20 {
        let mut dice = Dice::new(seed);
        let mut season = started(seed);
        for now in (MORNING..8 * MINUTES_PER_DAY).step_by(7) {
            match dice.whole(0, 7) {
                0 => pick_for(&mut season, dice.whole(0, 40)),
                1 => _ = season.buy(&boots),
                2 => season.state.purse.add(&Item::Seed(pumpkin()), 1),
                3 => season.put_back(),
                4 => season.beat(&boss()),
                5 => _ = season.plant(pumpkin(), &mut Stamina::default()),
                6 => _ = season.call_raid(now),
                _ => season.leave_market(),
            }
            let stored = crate::files::state::write("Season", &season.state);
            let state = crate::files::state::read("Season", stored).unwrap().value;
            let mut copy = Season { state, ..season.clone() };
            assert_eq!(copy.pass_minute(now, almanac), season.pass_minute(now, almanac));
            assert_eq!(copy.state.purse, season.state.purse);
        }
    }
}
