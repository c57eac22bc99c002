use super::*;
use crate::kit::{Dice, Difficulty};

#[test]
fn rolls_stay_in_range_and_about_one_in_ten_is_critical() {
    let (mut rack, weapon) = (Rack::default(), Weapon::default());
    let rolls: Vec<Roll> = (0..2000).map(|_| rack.roll(&weapon, 1.0)).collect();
    let range = |roll: &Roll| if roll.critical { 600..=800 } else { 300..=400 };
    assert!(rolls.iter().all(|roll| range(roll).contains(&roll.damage)));
    assert!((160..240).contains(&rolls.iter().filter(|roll| roll.critical).count()));
    assert!(rack.roll(&weapon, 1000.0).damage >= 300_000, "only the target caps a hit");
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
