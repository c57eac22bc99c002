use crate::combat::Kind;
use crate::garden::*;
use crate::kit::{Dice, Named};

fn plant(effect_type: EffectType, stage: Stage) -> Plant {
    let mut plant = Plant { effect_type, ..Plant::default() };
    plant.set_stage(stage);
    plant
}

/// For the player, an animal, a plant and anything else.
fn amounts(plant: Plant, modifier: i64) -> [i64; 4] {
    let effect = plant.effect().copied().unwrap_or_default();
    [Kind::Player, Kind::Animal, Kind::Plant, Kind::Other].map(|kind| effect.amount(kind, modifier))
}

#[test]
fn the_clock_starts_at_six_and_a_minute_is_half_a_second() {
    let mut clock = Clock::default();
    assert_eq!((clock.day(), clock.text().as_str()), (0, "06:00"));
    clock.state.minutes += (0..540 * 144).map(|_| clock.minutes_in(1.0 / 144.0)).sum::<i64>();
    assert_eq!((clock.day(), clock.text().as_str()), (1, "00:00"));
}

#[test]
fn built_in_weather_has_its_modifiers_doubled_when_severe() {
    let modifiers = |severe| {
        WeatherEvent::built_in().map(|event| {
            let mut weather = Weather::default();
            weather.begin(&event, severe);
            weather.modifier
        })
    };
    assert_eq!((modifiers(false), modifiers(true)), ([0, 0, -1, 1], [0, 0, -2, 2]));
}

#[test]
fn a_seed_decides_the_forecast() {
    let forecast = |seed| {
        let mut weather = Weather { dice: Dice::new(seed), ..Weather::default() };
        let mut minute = |_| {
            weather.pass_minute(|| WeatherEvent::built_in().to_vec());
            weather.event_name.clone()
        };
        (0..3000).map(&mut minute).collect::<Vec<_>>()
    };
    assert_eq!(forecast(1), forecast(1));
    assert_ne!(forecast(1), forecast(2));
}

#[test]
fn effects_follow_the_table() {
    let adult = |effect, modifier| amounts(plant(effect, Stage::Adult), modifier);
    for m in -1..=2 {
        assert_eq!(adult(EffectType::Health, m), [4, 4, 4 + m, 0]);
        assert_eq!(adult(EffectType::Poison, m), [-(1 + m), -(5 + m), 0, 0]);
        assert_eq!(adult(EffectType::Decay, m), [0, 0, -(4 - m), 0]);
        assert_eq!(adult(EffectType::Sound, m), [0; 4]);
    }
}

#[test]
fn weather_never_turns_harm_into_healing_or_the_reverse() {
    assert_eq!(amounts(plant(EffectType::Poison, Stage::Adult), -2), [0, -3, 0, 0]);
    assert_eq!(amounts(plant(EffectType::Health, Stage::Adult), -9), [4, 4, 0, 0]);
    assert_eq!(amounts(plant(EffectType::Decay, Stage::Adult), 9), [0; 4]);
}

#[test]
fn only_adults_have_their_effect_and_the_spent_decay() {
    let on_plants = Stage::ALL.iter().map(|&stage| amounts(plant(EffectType::Health, stage), 0)[2]);
    assert_eq!(Vec::from_iter(on_plants), [0, 0, 0, 4, -4, -4]);
}

#[test]
fn pulses_come_every_five_minutes_and_sounds_on_the_hour() {
    let mut nightshade = plant(EffectType::Poison, Stage::Adult);
    let pulses: Vec<Pulse> = (1..=60).map(|now| nightshade.pass_minute(now)).collect();
    assert_eq!(pulses.iter().filter(|pulse| pulse.has_effect).count(), 12);
    assert_eq!(pulses.iter().position(|pulse| pulse.sounds), Some(59));
    assert!(!plant(EffectType::Sound, Stage::Dead).pass_minute(60).sounds);
}

#[test]
fn a_snapper_eats_every_minute_unless_it_digests() {
    let mut snapper = plant(EffectType::Eat, Stage::Adult);
    snapper.swallow();
    assert_eq!(snapper.pass_minute(1).appetite, Appetite::All);
    snapper.digestion_minutes = 3;
    snapper.swallow();
    assert_eq!(
        [2, 3, 4].map(|now| snapper.pass_minute(now).appetite),
        [Appetite::None, Appetite::None, Appetite::Nearest]
    );
}

#[test]
fn growth_passes_through_every_stage_and_an_endless_one_holds() {
    let after = |minutes, stage_minutes| {
        let (mut growth, species) =
            (Growth::default(), Species { stage_minutes, ..<_>::default() });
        (0..minutes).for_each(|_| growth.pass_minutes(1, &species));
        growth.stage()
    };
    assert_eq!([1, 2, 4, 6, 8, 99].map(|minutes| after(minutes, [2; 5])), Stage::ALL);
    assert_eq!(after(999, [1, 1, 1, 0, 1]), Stage::Adult);
    assert_eq!(after(1, [0, 0, 0, 9, 9]), Stage::Adult);
    assert_eq!(after(4, [1, 1, 1, 1, 0]), Stage::Dead);
}

#[test]
fn a_span_at_once_grows_a_plant_as_its_minutes_do() {
    let species = Species { stage_minutes: [7, 0, 30, 100, 20], ..Species::default() };
    for rate in [0.0, 0.3, 1.0, 2.5] {
        let mut young = Growth::default();
        young.rate = rate;
        let mut stepped = young;
        for minutes in 1..600 {
            stepped.pass_minutes(1, &species);
            let mut at_once = young;
            at_once.pass_minutes(minutes, &species);
            assert_eq!(at_once.stage(), stepped.stage());
            assert_eq!(at_once.minutes_in_stage(), stepped.minutes_in_stage());
        }
    }
}

#[test]
fn the_goal_is_won_by_harvests_and_lost_at_the_last_midnight() {
    let crop = Species { harvest_yield: 1, seeds_returned: 2, ..Species::default() };
    let mut goal = Goal { harvest_target: 1, ..Goal::default() };
    goal.state.seeds = 1;
    assert_eq!(goal.plant(&crop, 49), Err("stamina"));
    assert_eq!(goal.plant(&crop, 50), Ok(()));
    assert_eq!(goal.plant(&crop, 50), Err("seeds"));
    let mut idle = goal.clone();
    goal.harvest(&crop, 2870);
    goal.pass_minute(2880);
    assert_eq!((goal.state.outcome, goal.state.seeds, goal.state.score), (Outcome::Won, 2, 150));
    (1..2880).for_each(|now| idle.pass_minute(now));
    assert_eq!((idle.state.outcome, idle.state.seeds), (Outcome::Playing, 3));
    idle.pass_minute(2880);
    assert_eq!(idle.state.outcome, Outcome::OutOfTime);
}

#[test]
fn the_grid_finds_what_a_full_search_finds() {
    let mut found = Vec::new();
    for seed in 0..100 {
        let mut dice = Dice::new(seed);
        let point = |dice: &mut Dice| [0; 2].map(|_| dice.whole(-20, 20) as f32 * 16.0);
        let mut points: Vec<Point> = (0..seed * 3).map(|_| point(&mut dice)).collect();
        points.extend([[f32::NAN, 0.0], [f32::MAX, f32::NEG_INFINITY]]);
        let grid = Grid::new(points.iter().copied(), 32.0);
        for reach in [0.0, 32.0, 80.0, 1e12] {
            let centre = point(&mut dice);
            grid.search(centre, reach, &mut found);
            let all =
                (0..points.len() as u32).filter(|&i| within(points[i as usize], centre, reach));
            assert_eq!(found, Vec::from_iter(all), "seed {seed}, reach {reach}");
        }
    }
    assert!(within([32.0, 0.0], [0.0; 2], 32.0) && !within([32.01, 0.0], [0.0; 2], 32.0));
}

#[test]
fn the_next_time_that_the_clock_reads_so_is_at_most_a_day_away() {
    let six = Clock::default();
    let waits = [(6, 1), (22, 30), (5, 59), (6, 0)].map(|(h, m)| six.minutes_until(h, m));
    assert_eq!(waits, [1, 990, 1439, 1440]);
}

#[test]
fn growth_keeps_its_fractions_at_any_rate() {
    let species = Species::default();
    let after = |minutes, rate| {
        let mut growth = Growth::default();
        growth.rate = rate;
        (0..minutes).for_each(|_| growth.pass_minutes(1, &species));
        (growth.stage(), growth.minutes_in_stage(), growth.progress(&species))
    };
    assert_eq!(after(500, 0.0), (Stage::Seedling, 0, 0.0));
    assert_eq!(after(15, 0.5), (Stage::Seedling, 7, 0.125));
    assert_eq!(after(599, 0.1).0, Stage::Seedling);
    assert_eq!(after(600, 0.1).0, Stage::Sprout);
    assert_eq!(after(2, 120.0), (Stage::Adult, 60, 0.25));
    assert_eq!(after(1, 540.0), (Stage::Dead, 0, 1.0));
}

#[test]
fn a_harvest_takes_a_plant_or_sends_it_back() {
    for (regrowth, expected) in
        [(Regrowth::None, (Stage::Adult, true)), (Regrowth::Juvenile, (Stage::Juvenile, false))]
    {
        let mut growth = Growth::default();
        growth.rate = 2.0;
        growth.replant(Stage::Adult);
        let species = Species { regrowth, harvest_yield: 3, ..Species::default() };
        assert_eq!([growth.harvest(&species), growth.harvest(&species)], [3, 0]);
        assert_eq!(((growth.stage(), growth.taken), growth.rate), (expected, 2.0));
    }
}

#[test]
fn healing_plants_cancel_what_the_resistance_leaves_of_poison() {
    let change = |harm: i32, healing, resistance| {
        let (mut fighter, mut doses) = (crate::combat::tests::fighter(), Doses::default());
        fighter.set_health(50);
        doses.add(0, -harm);
        doses.add(1, healing);
        fighter.resist(Doses::damage_type(fighter.kind), resistance);
        if let Some(hit) = doses.hit(&fighter) {
            fighter.take(&hit, resistance, None);
        }
        fighter.health.value() - 50
    };
    assert_eq!([change(10, 4, 0.0), change(10, 4, 0.5), change(10, 4, 1.0)], [-6, -1, 4]);
    assert_eq!(change(4, 4, 0.0), 0);
}
