use super::*;
use crate::combat::Move;
use crate::kit::{Dice, Named};
use std::collections::BTreeSet;

fn upgrade(id: &str) -> Upgrade {
    Upgrade { id: id.into(), ..Upgrade::default() }
}

fn seeded(seed: i64) -> Loadout {
    let mut loadout = Loadout::default();
    loadout.state.dice.reseed(seed);
    loadout
}

#[test]
fn offers_hold_no_twins_and_nothing_that_is_used_up_or_useless() {
    let mut pool = Vec::from_iter((0..8).map(|number| upgrade(&number.to_string())));
    pool[0].max_copies = 3;
    pool[1].afflicts = true;
    pool[2].occasion = Occasion::Afflicted;
    for seed in 0..200 {
        let (mut loadout, mut player) = (seeded(seed), Dice::new(!seed));
        loadout.grant(50, &pool);
        while loadout.state.picks_left > 0 {
            let offer = loadout.state.offer.clone();
            assert_eq!(BTreeSet::from_iter(&offer).len(), offer.len());
            assert!(loadout.copies("1") > 0 || !offer.contains(&"2".into()));
            let id = &offer[player.whole(0, offer.len() as i64 - 1) as usize];
            loadout.choose(pool.iter().find(|each| each.id == *id).unwrap(), &pool);
        }
        assert!(pool.iter().all(|each| loadout.copies(&each.id) == each.max_copies));
        assert!(loadout.state.offer.is_empty());
    }
}

#[test]
fn the_seed_decides_the_offer_and_a_further_pick_leaves_it() {
    let pool = Vec::from_iter((0..20).map(|number| upgrade(&number.to_string())));
    let offer = |seed, grants| {
        let mut loadout = seeded(seed);
        (0..grants).for_each(|_| loadout.grant(1, &pool));
        loadout.state.offer
    };
    assert_eq!(offer(1, 1).len(), 3);
    assert_eq!(offer(1, 1), offer(1, 2));
    assert_ne!(offer(1, 1), offer(2, 1));
}

#[test]
fn a_gift_leaves_the_offer_and_stops_at_its_limit() {
    let pool = [upgrade("a"), upgrade("b")];
    let mut loadout = seeded(1);
    loadout.grant(1, &pool);
    assert!(loadout.give(&pool[0], &pool));
    assert!(!loadout.give(&pool[0], &pool));
    assert_eq!((loadout.state.offer, loadout.state.picks_left), (vec!["b".into()], 1));
}

#[test]
fn each_occasion_has_a_moment_of_its_own() {
    let none = Moment::default();
    let moments = [
        Moment { made_as: Move::Finisher, ..none },
        Moment { made_as: Move::Airborne, ..none },
        Moment { after_swap: true, ..none },
        Moment { heat: 0.5, ..none },
        Moment { wounded: true, ..none },
        Moment { afflicted: true, ..none },
        Moment { critical: true, ..none },
        Moment { kill: true, ..none },
    ];
    for (moment, occasion) in moments.iter().zip(&Occasion::ALL[1..]) {
        let held = Vec::from_iter(Occasion::ALL.iter().filter(|each| each.holds(moment)));
        assert_eq!(held, [&Occasion::Always, occasion]);
    }
}

#[test]
fn an_upgrade_replaces_the_other_in_its_slot_and_one_that_is_not_offered_comes_only_as_a_gift() {
    let in_hand = |id| Upgrade { slot: "hand".into(), offered: false, ..upgrade(id) };
    let known = [in_hand("axe"), in_hand("bow"), upgrade("ring")];
    let mut loadout = seeded(1);
    loadout.grant(1, &known);
    assert_eq!(loadout.state.offer, ["ring"]);
    assert!([0, 2, 1].iter().all(|place| loadout.give(&known[*place], &known)));
    assert_eq!(loadout.state.held, ["ring", "bow"]);
    assert_eq!([loadout.remove("bow"), loadout.remove("axe")], [true, false]);
}

#[test]
fn resistance_decides_the_fit() {
    let fits = [-0.1, 0.0, 0.49, 0.5].map(|resistance| Fit::of(resistance, 0.5));
    assert_eq!(fits, [Fit::Weak, Fit::Plain, Fit::Plain, Fit::Glancing]);
}
