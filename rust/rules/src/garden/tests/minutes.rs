use super::*;
use crate::kit::{Dice, Named};

/// Each target whose health changes, and by how much.
fn changes(events: &PulseEvents) -> Vec<(Key, i64)> {
    let change = |event: &TargetEvent| match *event {
        TargetEvent::Dosed { target, doses } => Some((target, doses.healing - doses.harm)),
        TargetEvent::Eaten { .. } => None,
    };
    events.target_events.iter().filter_map(change).filter(|(_, change)| *change != 0).collect()
}

#[test]
fn the_plant_with_the_most_harm_in_a_dose_gets_the_credit() {
    let mut doses = Doses::default();
    let leaders = [(1, 4), (2, 9), (3, -1), (4, 50), (5, -5), (6, -5)].map(|(plant, amount)| {
        doses.add(plant, amount);
        doses.plant
    });
    assert_eq!((leaders, doses.harm, doses.healing), ([1, 2, 3, 3, 5, 5], 11, 63));
}

#[test]
fn overlapping_plants_add_up_and_each_tells_its_share() {
    let mut bed = Bed::default();
    for effect in [EffectType::Poison, EffectType::Poison, EffectType::Health] {
        bed.plant(effect, 0.0);
    }
    let cow = bed.creature(alive(Kind::Animal), 32.0);
    bed.creature(alive(Kind::Animal), 32.1);
    assert_eq!(bed.pulses_at(4).target_events, []);
    let events = bed.pulses_at(5);
    assert_eq!(changes(&events), [(cow, -6)]);
    assert_eq!(Vec::from_iter(events.shares.iter().map(|share| share.amount)), [-5, -5, 4]);
    assert_eq!(changes(&bed.pulses_at(10)), [(cow, -6)]);
}

#[test]
fn a_plant_that_grows_up_acts_in_that_minute_and_in_that_minutes_weather() {
    let mut bed = Bed::default();
    let key = bed.plant(EffectType::Poison, 0.0);
    let mut young = site(key, EffectType::Poison);
    young.plant.set_stage(Stage::Juvenile);
    bed.garden.set_site(key, young);
    let mut growth = Growth::default();
    growth.replant(Stage::Juvenile);
    growth.set_minutes_in_stage(59);
    let species = Species::default();
    bed.garden.set_grower(0, Grower { growth, species, timing: RUNNING, site: Some(young.node) });
    let cow = bed.creature(alive(Kind::Animal), 0.0);
    let mut weather = Weather { minutes_left: 1, ..Weather::default() };
    let schedule = || vec![WeatherEvent { modifier: 2, ..WeatherEvent::default() }];
    let sky = Sky { id: WEATHER, weather: &mut weather, schedule: Box::new(schedule) };
    let mut goal = Goal::default();

    let events = bed.garden.pass_minute(minute(2880), &mut [sky], &mut [&mut goal], &bed.places);
    assert_eq!((events.grown, changes(&events.pulses)), (vec![0], vec![(cow, -7)]));
    assert_eq!(goal.state.outcome, Outcome::OutOfTime);
}

#[test]
fn the_dead_the_paused_replicas_and_a_plants_own_body_are_left_alone() {
    let mut bed = Bed::default();
    let plant = bed.plant(EffectType::Health, 0.0);
    let player = alive(Kind::Player);
    bed.creature(StatsSummary { is_alive: false, ..player }, 0.0);
    bed.creature(StatsSummary { activity: Activity::Paused, ..player }, 0.0);
    let body = bed.creature(player, 0.0);
    let parent = Some(node_of(body));
    bed.garden.set_site(plant, Site { parent, ..site(plant, EffectType::Health) });
    assert_eq!(bed.pulses_at(60).plant_events, []);
    bed.creature(StatsSummary { is_replica: true, ..player }, 0.0);
    let events = bed.pulses_at(120);
    assert_eq!(events.target_events, []);
    assert_eq!(events.plant_events, [PlantEvent { plant, shares: 0..0, sounds: true }]);
}

#[test]
fn the_older_snapper_takes_the_nearest_animal_whatever_their_keys() {
    let mut bed = Bed::default();
    let [newer, older] = [0.0; 2].map(|x| bed.plant(EffectType::Eat, x));
    bed.garden.remove_site(newer);
    for key in [older, newer] {
        let mut snapper = site(key, EffectType::Eat);
        snapper.plant.digestion_minutes = 10;
        bed.garden.set_site(key, snapper);
    }
    let [far, near, _] = [20.0, 5.0, 30.0].map(|x| bed.creature(alive(Kind::Animal), x));
    let events = bed.pulses_at(1);
    let meals = [Meal { plant: older, entity: near }, Meal { plant: newer, entity: far }];
    assert_eq!(events.meals, meals);
    assert_eq!(
        events.target_events,
        [
            TargetEvent::Eaten { target: far, plant: newer },
            TargetEvent::Eaten { target: near, plant: older }
        ]
    );
    assert_eq!(bed.pulses_at(2).meals, []);
}

#[test]
fn a_pulse_gives_what_trying_every_pair_gives() {
    for seed in 0..100 {
        let mut dice = Dice::new(seed);
        let mut bed = Bed::default();
        let effects =
            [EffectType::Health, EffectType::Poison, EffectType::Decay, EffectType::Sound];
        for _ in 0..dice.whole(1, 30) {
            bed.plant(dice.pick(&effects), dice.whole(-200, 200) as f32);
        }
        let mut expected = Vec::new();
        for _ in 0..30 {
            let kind = dice.pick(Kind::ALL);
            let x = dice.whole(-200, 200) as f32;
            let target = bed.creature(alive(kind), x);
            let near = (0..).zip(&bed.places.plants).filter(|(_, at)| (at[0] - x).abs() <= 32.0);
            let effects = near.filter_map(|(key, _)| bed.garden.plant(key)?.effect());
            let sum: i64 = effects.map(|effect| effect.amount(kind, 0)).sum();
            expected.extend((sum != 0).then_some((target, sum)));
        }
        assert_eq!(changes(&bed.pulses_at(5)), expected, "seed {seed}");
    }
}

#[test]
fn no_pulse_is_slept_through_whatever_changes_and_however_the_clock_jumps() {
    for seed in 0..50 {
        let mut dice = Dice::new(seed);
        let mut bed = Bed::default();
        bed.creature(alive(Kind::Player), 0.0);
        let key = bed.plant(EffectType::None, 0.0);
        let mut plant = site(key, EffectType::None);
        let mut now = 0;
        for _ in 0..500 {
            now = if dice.chance(0.02) { dice.whole(0, 999) } else { now + 1 };
            if dice.chance(0.03) {
                let period_minutes = dice.whole(1, 90);
                plant.plant.custom_effect = Some(Effect { period_minutes, ..Effect::POISON });
                plant.plant.effect_type = dice.pick(&[EffectType::Custom, EffectType::Health]);
                bed.garden.set_site(key, plant);
            }
            let is_due = plant.plant.pass_minute(now).does_anything();
            assert_eq!(bed.pulses_at(now).plant_events.len(), usize::from(is_due), "seed {seed}");
        }
    }
}

#[test]
fn plants_past_the_limit_reach_nobody_and_that_is_told_once() {
    let mut bed = Bed::default();
    for _ in 0..2000 {
        bed.plant(EffectType::Poison, 0.0);
    }
    for _ in 0..1000 {
        bed.creature(alive(Kind::Animal), 0.0);
    }
    assert_eq!(bed.pulses_at(5).shares.len(), MAX_OVERLAPS);
    assert!(!bed.garden.take_crowding_news());
    bed.plant(EffectType::Poison, 0.0);
    for is_news in [true, false] {
        assert_eq!(bed.pulses_at(5).shares.len(), MAX_OVERLAPS);
        assert_eq!(bed.garden.take_crowding_news(), is_news);
    }
}
