use super::*;
use crate::kit::{Dice, Difficulty};

#[test]
fn a_weapons_two_ends_count_in_either_order() {
    let numbers = Weapon { min_damage: 9, max_damage: 4, ..Weapon::default() }.numbers();
    assert_eq!((numbers.amount, numbers.max_amount), (4.0, 9));
}

#[test]
fn fifty_experience_reaches_level_four_with_three_over() {
    let mut levels = Levels::default();
    assert_eq!((levels.add(50), levels.state.experience, levels.cost()), (vec![2, 3, 4], 3, 33));
}

#[test]
fn experience_adds_up_however_it_is_cut_and_stops_at_the_last_level() {
    for seed in 0..100 {
        let mut dice = Dice::new(seed);
        let cost_growth = dice.between(1.0, 3.0);
        let mut whole = Levels { cost_growth, max_level: dice.whole(1, 12), ..Levels::default() };
        let mut cut = whole.clone();
        let pieces = Vec::from_iter((0..30).map(|_| dice.whole(0, 40)));
        let reached = Vec::from_iter(pieces.iter().flat_map(|piece| cut.add(*piece)));
        assert_eq!(whole.add(pieces.iter().sum()), reached, "seed {seed}");
        assert_eq!(whole.state.experience, cut.state.experience, "seed {seed}");
        whole.add(i64::MAX);
        assert_eq!((whole.state.level, whole.state.experience), (whole.max_level, 0));
    }
}

#[test]
fn the_aura_steals_by_difficulty_and_a_kill_steals_extra() {
    let stolen = |difficulty, killed| {
        let rack = |selected| {
            let state = RackState { selected, ..Rack::default().state };
            Rack { difficulty, state, ..Rack::default() }
        };
        let mut slots = [0, 1, 2, 3].map(|slot| rack(slot).stolen(1000, killed, 4) as i64);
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
            let state = RackState { level, selected: 0, dice: Dice::new(seed) };
            let rack = Rack { difficulty: Difficulty::Hard, state, ..Rack::default() };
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

#[test]
fn own_entries_follow_their_weights_in_whatever_order_they_come() {
    let mut entries = Vec::from(
        [("gem", 1.0), ("coin", 3.0), ("dud", -2.0), ("odd", f64::NAN)]
            .map(|(name, weight)| (name.to_owned(), weight)),
    );
    let rolls = |entries: &Vec<(String, f64)>| {
        let mut loot = Loot::default();
        Vec::from_iter((0..4000).filter_map(|_| loot.roll_among(entries.clone())))
    };
    let drops = rolls(&entries);
    let count = |name: &str| drops.iter().filter(|drop| *drop == name).count();
    assert!((900..1100).contains(&count("gem")) && count("gem") + count("coin") == 4000);
    entries.reverse();
    assert_eq!(rolls(&entries), drops);
    assert_eq!(Loot::default().roll_among(vec![("dud".into(), 0.0)]), None);
}
