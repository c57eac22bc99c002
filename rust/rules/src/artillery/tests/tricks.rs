use super::duels::{damage, flat, play_shot, started};
use crate::artillery::*;
use crate::kit::Dice;

fn armed(tricks: Tricks) -> Duel {
    flat(Shell { splash_radius: 60.0, tricks, ..Shell::default() })
}

/// Fires to land that far short of the right tank.
fn fire_short(duel: &mut Duel, short_by: f64) {
    let shot = duel.field().solve_for(0, -45.0, duel.state.tank_x[1] - short_by).shot;
    play_shot(duel, shot);
}

fn pass_turn(duel: &mut Duel) {
    duel.state.shells.push(Shell { damage: 0, crater_radius: 0.0, ..Shell::default() });
    play_shot(duel, Shot { angle: -45.0, power: 30.0, shell: duel.state.shells.len() - 1 });
}

fn bursts(duel: &Duel) -> Vec<Point> {
    let place = |event: &Event| match event {
        Event::Exploded { at, .. } => Some(*at),
        _ => None,
    };
    duel.events.iter().filter_map(place).collect()
}

#[test]
fn a_roller_reaches_a_tank_that_a_plain_shell_falls_short_of() {
    let hurt = |roll_seconds| {
        let mut duel = armed(Tricks { roll_seconds, ..Tricks::default() });
        fire_short(&mut duel, 250.0);
        damage(&duel)[1]
    };
    assert!(hurt(0.0) == 0 && hurt(2.0) >= 35);
}

#[test]
fn a_bouncer_bursts_at_each_hop_and_each_hop_is_shorter() {
    let mut duel = armed(Tricks { bounces: 2, ..Tricks::default() });
    fire_short(&mut duel, 700.0);
    let [first, second, third] = bursts(&duel)[..] else { panic!("{:?}", duel.events) };
    assert!(second[0] - first[0] > third[0] - second[0] && third[0] > second[0]);
}

#[test]
fn a_digger_goes_through_a_wall_that_blocks_a_plain_shell() {
    let outcome = |dig_length| {
        let mut duel = armed(Tricks { dig_length, ..Tricks::default() });
        let shot = duel.field().solve_for(0, -45.0, duel.state.tank_x[1] - 40.0).shot;
        let wall = 900.0..930.0;
        duel.state.terrain = Terrain::from_fn(|x| if wall.contains(&x) { 150.0 } else { 820.0 });
        play_shot(&mut duel, shot);
        duel.state.landings[0].unwrap().verdict
    };
    assert_eq!([0.0, 130.0].map(outcome), [Verdict::Blocked, Verdict::Hit]);
}

#[test]
fn a_digger_bursts_underground_and_the_tank_above_falls() {
    let tricks = Tricks { dig_length: 100.0, ..Tricks::default() };
    let mut duel = flat(Shell { crater_radius: 85.0, tricks, ..Shell::default() });
    fire_short(&mut duel, 110.0);
    assert!(bursts(&duel)[0][1] > 870.0);
    assert!(duel.events.iter().any(|event| matches!(event, Event::Fell { side: 1, .. })));
}

#[test]
fn dirt_walls_a_tank_in_without_lifting_it() {
    let tricks = Tricks { dirt_radius: 200.0, ..Tricks::default() };
    let mut duel = flat(Shell { crater_radius: 0.0, tricks, ..Shell::default() });
    fire_short(&mut duel, 0.0);
    let x = duel.state.tank_x[1];
    assert_eq!(duel.state.terrain.ground(x), 820.0);
    assert!(duel.state.terrain.ground(x - 110.0) < 720.0);
}

#[test]
fn fire_burns_a_tank_at_the_end_of_each_of_its_turns_until_it_goes_out() {
    let mut duel = armed(Tricks { fire_radius: 250.0, fire_turns: 3, ..Tricks::default() });
    fire_short(&mut duel, 200.0);
    let burnt = [(); 5].map(|()| {
        pass_turn(&mut duel);
        damage(&duel)[1]
    });
    assert_eq!(burnt, [15, 15, 30, 30, 30]);
    assert_eq!(duel.state.dealt, [30, 0]);
}

#[test]
fn a_tank_drives_out_of_a_fire_and_dirt_smothers_one() {
    let mut duel = armed(Tricks { fire_radius: 250.0, ..Tricks::default() });
    duel.fuel_per_turn = 100.0;
    fire_short(&mut duel, 200.0);
    duel.drive(1);
    (0..100).for_each(|_| duel.tick([false; 2]));
    pass_turn(&mut duel);
    assert_eq!((damage(&duel)[1], duel.state.fires.len()), (0, 1));
    duel.state.shells[0].tricks = Tricks { dirt_radius: 100.0, ..Tricks::default() };
    fire_short(&mut duel, 300.0);
    assert!(duel.state.fires.is_empty());
}

#[test]
fn an_air_strike_drops_a_row_of_bombs_on_its_mark_whatever_the_wind() {
    let mut duel = armed(Tricks { bombs: 3, ..Tricks::default() });
    duel.state.wind = 60.0;
    fire_short(&mut duel, 600.0);
    let mark = duel.state.landings[0].unwrap().at[0];
    let offsets = Vec::from_iter(bursts(&duel).iter().map(|at| (at[0] - mark).round()));
    assert_eq!(offsets, [-70.0, 0.0, 70.0]);
}

#[test]
fn a_dart_lands_in_one_place_in_any_wind() {
    let landing = |(wind_share, wind)| {
        let mut duel = armed(Tricks { wind_share, ..Tricks::default() });
        duel.state.wind = wind;
        play_shot(&mut duel, Shot { angle: -45.0, power: 50.0, shell: 0 });
        bursts(&duel)[0][0]
    };
    let [calm, dart, plain] = [(1.0, 0.0), (0.0, 60.0), (1.0, 60.0)].map(landing);
    assert!(dart == calm && plain > calm + 100.0);
}

#[test]
fn a_push_shoves_a_tank_away_from_the_blast() {
    let tricks = Tricks { push: 100.0, ..Tricks::default() };
    let mut duel = flat(Shell { crater_radius: 0.0, tricks, ..Shell::default() });
    let before = duel.state.tank_x;
    fire_short(&mut duel, 45.0);
    assert_eq!(duel.state.tank_x, [before[0], before[1] + 100.0]);
}

#[test]
fn a_miss_says_which_way_and_how_far() {
    for (short_by, verdict) in [(300.0, Verdict::Short), (-200.0, Verdict::Long)] {
        let mut duel = armed(Tricks::default());
        fire_short(&mut duel, short_by);
        let landing = duel.state.landings[0].unwrap();
        assert!(landing.verdict == verdict && (landing.overshoot + short_by).abs() < 5.0);
    }
}

#[test]
fn any_mix_of_tricks_comes_to_rest_through_states_that_can_be_saved() {
    for seed in 0..150 {
        let dice = &mut Dice::new(seed);
        let mut some = |most: f64| if dice.chance(0.5) { dice.between(0.0, most) } else { 0.0 };
        let tricks = Tricks {
            wind_share: some(3.0),
            bombs: some(4.0) as i64,
            bounces: some(9.9) as i64,
            roll_seconds: some(10.0),
            dig_length: some(1000.0),
            dirt_radius: some(1000.0),
            fire_radius: some(1000.0),
            push: some(1000.0),
            ..Tricks::default()
        };
        let mut duel = started(seed);
        let fragments = 1 + some(3.0) as i64;
        duel.state.shells = vec![Shell { fragments, tricks, ..Shell::default() }];
        assert!(duel.fire(Shot { angle: -some(70.0), power: some(100.0), shell: 0 }));
        for _ in 0..30 {
            (0..120).for_each(|_| duel.tick([false; 2]));
            assert_eq!(duel.state.check(), Ok(()), "seed {seed}");
        }
        assert!(duel.waits_for(1) && duel.state.landings[0].is_some(), "seed {seed}");
        assert!(duel.state.tank_x[0] < duel.state.tank_x[1], "seed {seed}");
    }
}
