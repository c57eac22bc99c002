use super::duels::{flat, play_shot};
use crate::artillery::*;
use crate::kit::Dice;

const DUD: usize = 0;
const DIRT: usize = 1;

/// With the right tank to play, after a shot that hit it or not.
fn facing_him(was_hit: bool) -> Duel {
    let mut duel = flat(Shell { damage: 1, crater_radius: 0.0, ..Shell::default() });
    let tricks = Tricks { dirt_radius: 100.0, ..Tricks::default() };
    duel.state.shells.push(Shell { ammo: 1, tricks, ..Shell::default() });
    duel.fuel_per_turn = 100.0;
    duel.max_wind = 0.0;
    let hit = duel.field().best_shot(0).shot;
    play_shot(&mut duel, Shot { power: if was_hit { hit.power } else { 30.0 }, ..hit });
    duel
}

fn rival(habit: Habit, error_share: f64, seed: i64) -> Gunner {
    let mut gunner = Gunner { style: Style { habit, error_share }, ..Gunner::default() };
    gunner.state.dice = Dice::new(seed);
    gunner
}

fn plan(habit: Habit, duel: &Duel) -> Turn {
    let mut gunner = rival(habit, 0.0, 1);
    gunner.begin_turn(duel);
    gunner.state.turn.unwrap()
}

/// He fires, and the left tank answers harmlessly. Returns how far past it his shot fell.
fn exchange(gunner: &mut Gunner, duel: &mut Duel) -> f64 {
    let shot = gunner.begin_turn(duel);
    play_shot(duel, Shot { shell: DUD, ..shot });
    play_shot(duel, Shot { angle: -45.0, power: 30.0, shell: DUD });
    duel.state.landings[1].unwrap().overshoot
}

#[test]
fn a_skimmer_fires_flat_and_a_lobber_high_and_off_in_a_wind() {
    let mut duel = facing_him(false);
    let angles = [Habit::Skimmer, Habit::Steady, Habit::Lobber].map(|habit| plan(habit, &duel));
    assert_eq!(angles.map(|turn| turn.wanted.angle), [-20.0, -45.0, -70.0]);
    duel.state.wind = -60.0;
    let impact = duel.field().impact(1, plan(Habit::Lobber, &duel).wanted);
    assert!(impact[0] < duel.state.tank_x[0] - 52.0);
}

#[test]
fn a_creeper_falls_short_and_walks_in_until_his_target_moves() {
    for seed in 0..10 {
        let (mut gunner, mut duel) = (rival(Habit::Creeper, 3.0, seed), facing_him(false));
        let misses = [(); 4].map(|()| exchange(&mut gunner, &mut duel));
        assert!(misses[0] < -300.0 && misses[3] > -200.0 && misses[3] < 0.0, "{misses:?}");
        duel.state.tank_x[0] += 50.0;
        assert!(exchange(&mut gunner, &mut duel) < -300.0);
    }
}

#[test]
fn a_builder_walls_himself_off_only_once_he_is_hit() {
    assert_eq!(plan(Habit::Builder, &facing_him(false)).wanted.shell, DUD);
    let duel = facing_him(true);
    let wall = plan(Habit::Builder, &duel).wanted;
    let distance = duel.state.tank_x[1] - duel.field().impact(1, wall)[0];
    assert!(wall.shell == DIRT && (100.0..250.0).contains(&distance));
}

#[test]
fn a_dodger_drives_only_once_he_is_hit() {
    let drives = [false, true].map(|was_hit| plan(Habit::Dodger, &facing_him(was_hit)).drive);
    assert!(drives[0] == 0 && drives[1] != 0);
}

#[test]
fn a_charger_drives_at_you_and_aims_from_where_he_will_stop() {
    let mut duel = facing_him(false);
    let turn = plan(Habit::Charger, &duel);
    assert_eq!(turn.drive, -1);
    duel.state.tank_x[1] -= 100.0;
    assert!(duel.field().distance_to_tank(0, duel.field().impact(1, turn.wanted)) <= 0.0);
}

#[test]
fn a_tank_that_goes_back_to_where_it_was_does_not_make_him_find_the_range_again() {
    let (mut gunner, mut duel) = (rival(Habit::Creeper, 3.0, 1), facing_him(false));
    let misses = [50.0, -50.0].repeat(4).into_iter().map(|step| {
        duel.state.tank_x[0] += step;
        exchange(&mut gunner, &mut duel)
    });
    let misses = Vec::from_iter(misses);
    assert!(misses[1] < -300.0 && misses[7] > -200.0, "{misses:?}");
}
