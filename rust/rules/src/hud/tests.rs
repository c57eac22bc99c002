use super::*;
use crate::dice::Dice;
use crate::named::Named;

#[test]
fn the_score_has_eight_digits_and_stops() {
    let mut score = Score::default();
    assert_eq!(score.display(), "00000000");
    score.add(1250);
    assert_eq!(score.display(), "00001250");
    score.add(i64::MAX);
    assert_eq!(score.display(), "99999999");
}

#[test]
fn lives_start_by_difficulty_and_run_out() {
    let mut lives = Lives::default();
    for (&difficulty, expected) in Difficulty::ALL.iter().zip([4, 3, 2]) {
        lives.difficulty = difficulty;
        assert_eq!(lives.count(), expected);
    }
    assert_eq!([lives.lose(), lives.lose(), lives.lose()], [true, true, false]);
    assert_eq!((lives.collect_drop(), lives.count()), (0, 0));
}

#[test]
fn each_way_to_an_extra_life_has_its_switch() {
    for on in [true, false] {
        let mut lives = Lives::default();
        (lives.extra_by_score, lives.extra_by_levels, lives.extra_by_drop) = (on, on, on);
        let by_score = [49_999, 150_000, 10, 150_000].map(|score| lives.earn_points(score, score));
        let others = [lives.clear_level(), lives.clear_level(), lives.collect_drop()];
        let expected = if on { ([0, 3, 0, 0], [0, 1, 1]) } else { ([0; 4], [0; 3]) };
        assert_eq!((by_score, others), expected);
    }
}

#[test]
fn only_earned_points_bring_a_life() {
    let mut lives = Lives::default();
    assert_eq!(lives.earn_points(1, 120_001), 0);
    assert_eq!(lives.earn_points(30_000, 150_001), 1);
}

#[test]
fn a_combo_ends_two_seconds_after_its_last_hit() {
    let mut combo = Combo::default();
    combo.hit();
    combo.advance(119);
    combo.hit();
    combo.advance(119);
    assert_eq!(combo.count, 2);
    combo.advance(1);
    assert_eq!((combo.count, combo.heat), (0, 0.0));
}

#[test]
fn a_swap_between_hits_heats_faster_and_heat_stops_at_one() {
    let mut combo = Combo::default();
    combo.swap();
    combo.hit();
    assert_eq!(combo.heat, 0.05);
    combo.swap();
    combo.swap();
    combo.hit();
    assert_eq!(combo.boost(100), 125);
    (0..30).for_each(|_| combo.hit());
    assert_eq!((combo.heat, combo.boost(100)), (1.0, 200));
}

#[test]
fn rolls_stay_in_range_and_about_one_in_ten_is_critical() {
    let (mut rack, weapon) = (Rack::default(), Weapon::default());
    let blows: Vec<Blow> = (0..2000).map(|_| rack.roll(&weapon, 1.0)).collect();
    let range = |blow: &Blow| if blow.critical { 600..=800 } else { 300..=400 };
    assert!(blows.iter().all(|blow| range(blow).contains(&blow.damage)));
    assert!((160..240).contains(&blows.iter().filter(|blow| blow.critical).count()));
    assert!(rack.roll(&weapon, 1000.0).damage >= 300_000, "only the target caps a hit");
}

#[test]
fn the_aura_steals_by_difficulty_and_a_kill_steals_extra() {
    let stolen = |difficulty, killed| {
        let rack = |selected| Rack { difficulty, selected, ..Rack::default() };
        let mut slots = [0, 1, 2, 3].map(|slot| rack(slot).stolen(1000, killed, 4));
        slots.sort_unstable();
        slots
    };
    assert_eq!(stolen(Difficulty::Easy, false), [200; 4]);
    assert_eq!(stolen(Difficulty::Normal, false), [100; 4]);
    assert_eq!(stolen(Difficulty::Hard, false), [0, 0, 0, 50]);
    assert_eq!(stolen(Difficulty::Normal, true), [200; 4]);
}

#[test]
fn the_hard_aura_moves_at_every_level() {
    for seed in 0..100 {
        let aura = |level| {
            let dice = Dice::new(seed);
            let rack = Rack { difficulty: Difficulty::Hard, level, dice, ..Rack::default() };
            (0..4).find(|&slot| rack.has_aura(slot, 4)).unwrap()
        };
        assert!((1..20).all(|level| aura(level) != aura(level + 1)), "seed {seed}");
    }
}

#[test]
fn loot_follows_its_chances() {
    let mut loot = Loot::default();
    let drops: Vec<Drop> = (0..10_000).map(|_| loot.roll()).collect();
    for (kind, expected) in [(Drop::Life, 300), (Drop::Potion, 1000), (Drop::Ration, 2000)] {
        let found = drops.iter().filter(|drop| **drop == kind).count();
        assert!(found.abs_diff(expected) < expected / 6, "{kind:?}: {found}");
    }
}
