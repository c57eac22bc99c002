use super::duels::{flat, play_shot, started};
use crate::artillery::*;
use crate::kit::Named;

fn on(landscapes: Vec<Landscape>, seed: i64) -> Duel {
    let mut duel = Duel { landscapes, ..Duel::default() };
    duel.state.dice.reseed(seed);
    duel.start();
    duel
}

fn drive(duel: &mut Duel, direction: i64) -> f64 {
    let before = duel.state.tank_x[0];
    duel.drive(direction);
    while duel.is_busy() {
        duel.tick([false; 2]);
    }
    duel.state.tank_x[0] - before
}

#[test]
fn every_shape_keeps_its_range_and_lets_each_tank_reach_the_other() {
    for (&shape, seed) in Shape::ALL.iter().cycle().zip(0..120) {
        let range = [1500.0, 700.0];
        let landscape = Landscape { shape, height: 700.0, range, ..Landscape::default() };
        let duel = on(vec![landscape], seed);
        let [left, right] = duel.state.tank_x;
        assert!((700.0..=1500.0).contains(&(right - left)), "seed {seed}");
        assert_eq!(duel.state.check(), Ok(()));
        for (side, wind) in [(0, -60.0), (0, 60.0), (1, -60.0), (1, 60.0)] {
            assert_eq!(Field { wind, ..duel.field() }.best_shot(side).miss, 0.0, "seed {seed}");
        }
    }
}

#[test]
fn carry_multiplies_how_far_a_shot_goes() {
    let range_with = |carry| {
        let duel = on(vec![Landscape { carry, height: 0.0, ..Landscape::default() }], 1);
        let shot = Shot { angle: -45.0, power: 80.0, shell: 0 };
        Field { wind: 0.0, ..duel.field() }.impact(0, shot)[0] - duel.state.tank_x[0]
    };
    // The muzzle's height adds the same few metres to each.
    assert!((range_with(1.5) / range_with(1.0) - 1.5).abs() < 0.05);
    assert!((range_with(0.8) / range_with(1.0) - 0.8).abs() < 0.05);
}

#[test]
fn a_peak_rises_between_the_tanks_and_a_canyon_drops() {
    for seed in 0..20 {
        let middle_over_tanks = |shape| {
            let duel = on(vec![Landscape { shape, ..Landscape::default() }], seed);
            let [left, right] = duel.state.tank_x;
            let ground = |x| duel.state.terrain.ground(x);
            [left, right].map(|tank| ground(tank) - ground(f64::midpoint(left, right)))
        };
        assert!(middle_over_tanks(Shape::Peak).iter().all(|height| *height > 80.0));
        assert!(middle_over_tanks(Shape::Canyon).iter().all(|height| *height < -80.0));
    }
}

#[test]
fn no_landscape_comes_twice_in_a_row() {
    let mut duel = on(vec![Landscape::default(); 3], 1);
    for _ in 0..20 {
        let last = duel.state.landscape;
        duel.state.phase = Phase::RoundOver;
        duel.next_round();
        assert!(duel.state.landscape.is_some() && duel.state.landscape != last);
    }
}

#[test]
fn a_drifting_wind_moves_a_tenth_at_most_and_keeps_to_its_landscape() {
    let mut duel = on(vec![Landscape { wind_limit: 3, ..Landscape::default() }], 2);
    duel.wind_drift = 1;
    duel.state.shells = vec![Shell { damage: 0, crater_radius: 0.0, ..Shell::default() }];
    let mut winds = vec![duel.state.wind];
    for _ in 0..100 {
        play_shot(&mut duel, Shot::default());
        winds.push(duel.state.wind);
    }
    assert!(winds.windows(2).all(|pair| (pair[0] - pair[1]).abs() <= 6.0));
    assert!(winds.iter().all(|wind| wind.abs() <= 18.0));
    assert!(winds.contains(&18.0) && winds.contains(&-18.0));
}

#[test]
fn a_tank_drives_as_far_as_its_fuel_and_has_none_by_default() {
    assert_eq!(drive(&mut started(1), 1), 0.0);
    let mut duel = flat(Shell::default());
    duel.state.fuel = 101.0;
    assert_eq!([drive(&mut duel, 1), drive(&mut duel, -1)], [101.0, 0.0]);
}

#[test]
fn a_tank_stops_at_the_edge_before_the_other_tank_and_at_a_cliff() {
    let mut duel = flat(Shell::default());
    duel.state.fuel = WIDTH;
    assert_eq!(drive(&mut duel, -1), -170.0);
    drive(&mut duel, 1);
    assert_eq!(duel.state.tank_x[1] - duel.state.tank_x[0], 360.0);
    duel.state.terrain = Terrain::from_fn(|x| if x < 1200.0 { 920.0 } else { 820.0 });
    assert!((-120.0..-80.0).contains(&drive(&mut duel, -1)));
}

#[test]
fn the_fuel_for_a_round_is_shared_by_its_turns_and_comes_back_with_the_next() {
    let mut duel = Duel { fuel_per_turn: 100.0, fuel_per_round: 130.0, ..Duel::default() };
    duel.hill_height = 0.0;
    duel.start();
    duel.add_fuel(1, 100.0);
    let driven = [(); 6].map(|()| {
        let fuel = duel.state.fuel.round();
        let forward = 1 - 2 * duel.state.turn as i64;
        drive(&mut duel, forward);
        play_shot(&mut duel, Shot { angle: -45.0, power: 20.0, shell: 0 });
        fuel
    });
    assert_eq!(driven, [100.0, 100.0, 30.0, 100.0, 0.0, 30.0]);
    duel.start();
    assert_eq!(duel.state.fuel, 100.0);
}
