use crate::artillery::*;
use crate::kit::{Dice, Difficulty};

pub(super) fn started(seed: i64) -> Duel {
    let mut duel = Duel::default();
    duel.state.dice.reseed(seed);
    duel.start();
    duel
}

pub(super) fn flat(shell: Shell) -> Duel {
    let mut duel = started(0);
    duel.state = DuelState::default();
    duel.state.phase = Phase::Aiming;
    duel.state.shells = vec![shell];
    duel.events.clear();
    duel
}

/// The damage that each side has taken in this round.
pub(super) fn damage(duel: &Duel) -> [i64; 2] {
    let mut taken = [0; 2];
    for event in duel.events.iter().rev().take_while(|event| **event != Event::RoundStarted) {
        if let Event::Damaged { side, amount, .. } | Event::Burned { side, amount, .. } = *event {
            taken[side] += amount;
        }
    }
    taken
}

pub fn play_shot(duel: &mut Duel, shot: Shot) {
    assert!(duel.fire(shot));
    while duel.is_busy() {
        duel.tick(damage(duel).map(|taken| taken >= 100));
    }
}

#[test]
fn a_flight_with_no_wind_matches_the_closed_form_range() {
    let duel = Duel::default();
    let field = Field { tank_x: [100.0, -500.0], ..duel.field() };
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
    let mut duel = Duel::default();
    duel.ballistics.speed_per_power = 100.0;
    let field = duel.field();
    let shot = Shot { angle: 0.0, power: 100.0, shell: 0 };
    assert!(field.distance_to_tank(1, field.impact(0, shot)) <= 0.0);
    for wall in (500..600).step_by(4).map(f64::from) {
        let terrain = &Terrain::from_fn(|x| if x == wall { 100.0 } else { 820.0 });
        let field = Field { terrain, ..field };
        assert!((field.impact(0, shot)[0] - wall).abs() < 4.0);
    }
}

#[test]
fn every_map_lets_each_tank_reach_the_other_in_any_wind() {
    for seed in 0..150 {
        let duel = started(seed);
        for (side, wind) in [(0, -60.0), (0, 0.0), (0, 60.0), (1, -60.0), (1, 0.0), (1, 60.0)] {
            let field = Field { wind, ..duel.field() };
            assert_eq!(field.best_shot(side).miss, 0.0, "seed {seed}, side {side}, wind {wind}");
        }
    }
    assert_eq!(started(1).state.terrain, started(1).state.terrain);
    assert_ne!(started(1).state.terrain, started(2).state.terrain);
}

#[test]
fn splash_fades_with_distance_and_the_wind_changes() {
    let hurt = |short_by: f64| {
        let mut duel = flat(Shell { crater_radius: 0.0, ..Shell::default() });
        let shot = duel.field().best_shot(0).shot;
        play_shot(&mut duel, Shot { power: shot.power - short_by, ..shot });
        assert!(duel.state.turn == 1 && duel.state.wind != 0.0);
        damage(&duel)[1]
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
    let shot = duel.field().best_shot(0).shot;
    play_shot(&mut duel, shot);
    assert!(duel.events.contains(&Event::Fell { side: 1, distance: 110.0 }));
    assert_eq!(damage(&duel), [0, 24]);
}

#[test]
fn a_splitting_shell_splits_once_at_its_apex_and_ammo_runs_out() {
    let mut duel = flat(Shell { fragments: 3, ammo: 1, ..Shell::default() });
    let shot = Shot { angle: -60.0, power: 50.0, shell: 0 };
    play_shot(&mut duel, shot);
    let apex = duel.state.traces[0].iter().map(|point| point[1]).fold(HEIGHT, f64::min);
    assert!(matches!(duel.events[1], Event::Split([_, y]) if (y - apex).abs() < 0.5));
    assert_eq!(duel.events.iter().filter(|e| matches!(e, Event::Exploded { .. })).count(), 3);
    play_shot(&mut duel, shot);
    assert!(!duel.fire(shot));
}

/// Both gunners work a real meter and barrel.
fn winner(seed: i64, levels: [Difficulty; 2]) -> usize {
    let mut duel = started(seed);
    let mut crews = levels.map(|level| {
        let mut gunner = Gunner { level, ..Gunner::default() };
        gunner.state.dice = Dice::new(seed + level as i64);
        (gunner, Meter::default(), Barrel::default())
    });
    while duel.state.phase != Phase::Ended {
        duel.next_round();
        let (gunner, meter, barrel) = &mut crews[duel.state.turn];
        let wanted = gunner.begin_turn(&duel);
        while Gunner::steer(wanted, meter, barrel) {}
        play_shot(&mut duel, Gunner::shot_from(wanted, meter, barrel));
    }
    duel.state.wins.iter().position(|wins| *wins == 2).unwrap()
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

#[test]
fn damage_beyond_a_tanks_health_is_not_counted_however_many_blasts_deal_it() {
    let mut duel = flat(Shell { damage: 50, fragments: 3, spread: 1.0, ..Shell::default() });
    duel.health = [100, 7];
    let shot = duel.field().best_shot(0).shot;
    play_shot(&mut duel, shot);
    assert!(damage(&duel)[1] > 50);
    assert_eq!(duel.state.dealt, [7, 0]);
}

#[test]
fn a_shot_is_blocked_only_if_it_would_have_got_as_far_as_its_target() {
    let verdict = |power| {
        let mut duel = flat(Shell::default());
        let hill = 600.0..1300.0;
        duel.state.terrain = Terrain::from_fn(|x| if hill.contains(&x) { 300.0 } else { 820.0 });
        play_shot(&mut duel, Shot { angle: -45.0, power, shell: 0 });
        duel.state.landings[0].unwrap().verdict
    };
    assert_eq!([55.0, 80.0].map(verdict), [Verdict::Short, Verdict::Blocked]);
}
