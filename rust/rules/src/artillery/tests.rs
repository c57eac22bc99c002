use super::*;
use crate::Difficulty;
use crate::dice::Dice;
use crate::time::TICK;

fn held(seconds: f64, rate: f64) -> Meter {
    let mut meter = Meter::default();
    meter.set_direction(1);
    (0..(seconds * rate).round() as i32).for_each(|_| meter.advance(1.0 / rate));
    meter
}

fn started(seed: i64) -> Duel {
    let mut duel = Duel::default();
    duel.dice.reseed(seed);
    duel.start();
    duel
}

fn flat(shell: Shell) -> Duel {
    let mut duel = started(0);
    (duel.field, duel.shells) = (Field::default(), vec![shell]);
    duel.events.clear();
    duel
}

fn play_shot(duel: &mut Duel, shot: Shot) {
    assert!(duel.fire(shot));
    while duel.is_busy() {
        duel.tick();
    }
}

#[test]
fn the_meter_reads_the_same_at_any_rate_and_keeps_its_limits() {
    for rate in [30.0, 60.0, 144.0] {
        for (seconds, power) in [(1.0, 9.156), (2.0, 25.368), (4.0, 87.024), (9.0, 100.0)] {
            assert!((held(seconds, rate).power - power).abs() < 1e-9, "{seconds} s at {rate}");
        }
    }
    assert_eq!((held(4.29, 100.0).display(), held(4.3, 100.0).power), (99, 100.0));
    let mut meter = held(4.0, 60.0);
    meter.set_direction(-1);
    meter.advance(1.0);
    assert!((meter.power - (87.024 - 9.156)).abs() < 1e-9, "a new direction starts slowly");
    meter.advance(f64::INFINITY);
    assert_eq!((meter.power, meter.is_moving()), (0.0, false));
}

#[test]
fn the_barrel_turns_150_degrees_a_second_and_45_when_precise() {
    let mut barrel = Barrel { direction: -1, ..Barrel::default() };
    (0..12).for_each(|_| barrel.advance(TICK));
    assert_eq!(barrel.display(), 30);
    barrel.precise = true;
    barrel.advance(0.1);
    assert_eq!(barrel.display(), 35);
    barrel.advance(9.0);
    assert_eq!(barrel.angle, -70.0);
}

#[test]
fn a_flight_with_no_wind_matches_the_closed_form_range() {
    let field = Field { tank_x: [100.0, -500.0], ..Field::default() };
    for (angle, power) in [(-45.0, 60.0), (-70.0, 100.0), (-10.0, 30.0), (0.0, 0.0)] {
        let shot = Shot { angle, power, shell: 0 };
        let [x, y] = field.launch(0, shot).position;
        let speed = (power + 20.0) * 8.3;
        let (up, along) = (speed * -angle.to_radians().sin(), speed * angle.to_radians().cos());
        let drop = field.terrain.ground(x) - y;
        let range = along * (up + (up * up + 2.0 * 450.0 * drop).sqrt()) / 450.0;
        assert!((field.impact(0, shot)[0] - x - range).abs() <= 2.0, "{shot:?}");
    }
}

#[test]
fn a_fast_shell_stops_at_the_thinnest_hill_and_at_a_tank() {
    let mut field = Field::default();
    field.ballistics.speed_per_power = 100.0;
    let shot = Shot { angle: 0.0, power: 100.0, shell: 0 };
    assert!(field.distance_to_tank(1, field.impact(0, shot)) <= 0.0);
    for wall in (500..600).step_by(4).map(f64::from) {
        field.terrain = Terrain::from_fn(|x| if x == wall { 100.0 } else { 820.0 });
        assert!((field.impact(0, shot)[0] - wall).abs() < 4.0);
    }
}

#[test]
fn every_map_lets_each_tank_reach_the_other_in_any_wind() {
    for seed in 0..150 {
        let mut field = started(seed).field;
        for (side, wind) in [(0, -60.0), (0, 0.0), (0, 60.0), (1, -60.0), (1, 0.0), (1, 60.0)] {
            field.wind = wind;
            assert_eq!(field.best_shot(side).1, 0.0, "seed {seed}, side {side}, wind {wind}");
        }
    }
    assert_eq!(started(1).field.terrain, started(1).field.terrain);
    assert_ne!(started(1).field.terrain, started(2).field.terrain);
}

#[test]
fn splash_fades_with_distance_and_the_wind_changes() {
    let hurt = |short_by: f64| {
        let mut duel = flat(Shell { crater_radius: 0.0, ..Shell::default() });
        let (shot, _) = duel.field.best_shot(0);
        play_shot(&mut duel, Shot { power: shot.power - short_by, ..shot });
        assert!(duel.turn == 1 && duel.field.wind != 0.0);
        100 - duel.health[1]
    };
    let [direct, near, far, wide] = [0.0, 5.0, 6.5, 14.0].map(hurt);
    assert!(
        direct == 35 && direct > near && near > far && far > 0 && wide == 0,
        "{near} {far} {wide}"
    );
}

#[test]
fn a_tank_settles_into_a_crater_and_takes_fall_damage() {
    let mut duel = flat(Shell { damage: 0, crater_radius: 400.0, ..Shell::default() });
    let (shot, _) = duel.field.best_shot(0);
    play_shot(&mut duel, shot);
    assert!(duel.events.contains(&Event::Fell { side: 1, distance: 110.0 }));
    assert_eq!(duel.health, [100, 76]);
}

#[test]
fn a_splitting_shell_splits_once_at_its_apex_and_ammo_runs_out() {
    let mut duel = flat(Shell { fragments: 3, ammo: 1, ..Shell::default() });
    let shot = Shot { angle: -60.0, power: 50.0, shell: 0 };
    play_shot(&mut duel, shot);
    let apex = duel.traces[0].iter().map(|point| point[1]).fold(HEIGHT, f64::min);
    assert!(matches!(duel.events[1], Event::Split([_, y]) if (y - apex).abs() < 0.5));
    assert_eq!(duel.events.iter().filter(|e| matches!(e, Event::Exploded { .. })).count(), 3);
    play_shot(&mut duel, shot);
    assert!(!duel.fire(shot));
}

/// Both gunners work a real meter and barrel.
fn winner(seed: i64, levels: [Difficulty; 2]) -> usize {
    let mut duel = started(seed);
    let mut crews = levels.map(|level| {
        let gunner = Gunner { level, dice: Dice::new(seed + level as i64), ..Gunner::default() };
        (gunner, Meter::default(), Barrel::default())
    });
    while duel.phase != Phase::Ended {
        duel.next_round();
        let (gunner, meter, barrel) = &mut crews[duel.turn];
        let wanted = gunner.plan(&duel);
        while Gunner::steer(wanted, meter, barrel) {}
        play_shot(&mut duel, Shot { angle: barrel.angle, power: meter.power, ..wanted });
    }
    duel.wins.iter().position(|wins| *wins == 2).unwrap()
}

#[test]
fn the_hard_computer_beats_the_easy_one_nine_times_in_ten() {
    let hard_won = |seed: &i64| {
        let mut levels = [Difficulty::Easy; 2];
        levels[*seed as usize % 2] = Difficulty::Hard;
        winner(*seed, levels) == *seed as usize % 2
    };
    let wins = (0..200).filter(hard_won).count();
    assert!(wins >= 180, "{wins} of 200");
}
