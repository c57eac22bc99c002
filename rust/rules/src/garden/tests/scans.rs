use super::*;
use crate::kit::Dice;
use std::collections::BTreeSet;

#[test]
fn entries_and_exits_pair_up_and_leave_exactly_those_in_range() {
    for seed in 0..50 {
        let mut dice = Dice::new(seed);
        let mut bed = Bed::default();
        for _ in 0..12 {
            bed.plant(EffectType::None, dice.whole(0, 300) as f32);
            bed.creature(alive(Kind::Other), 0.0);
        }
        let mut announced = BTreeSet::new();
        for _ in 0..30 {
            let key = dice.whole(0, 11) as Key;
            bed.places.entities[dice.whole(0, 11) as usize][0] = dice.whole(0, 300) as f32;
            if dice.chance(0.2) {
                for entity in bed.garden.remove_site(key) {
                    assert!(announced.remove(&(key, entity)), "seed {seed}");
                }
                bed.garden.set_site(key, site(key, EffectType::None));
            } else if dice.chance(0.2) {
                for plant in bed.garden.remove_entity(key) {
                    assert!(announced.remove(&(plant, key)), "seed {seed}");
                }
                bed.garden.add_entity(key, node_of(key), VIEWPORT);
            }
            let activity = dice.pick(&[Activity::Running, Activity::Disabled]);
            bed.garden.set_target(key, key, StatsSummary { activity, ..alive(Kind::Other) });
            for Crossing { plant, entity, is_entry } in bed.scan() {
                let pair = (plant, entity);
                let is_new =
                    if is_entry { announced.insert(pair) } else { announced.remove(&pair) };
                assert!(is_new, "seed {seed}");
            }
            let mut in_range = BTreeSet::new();
            for plant in 0..12 {
                let entities = bed.garden.entities_in_range(plant, &bed.places);
                in_range.extend(entities.into_iter().map(|entity| (plant, entity)));
            }
            assert_eq!(announced, in_range, "seed {seed}");
        }
    }
}

#[test]
fn a_newcomer_does_not_inherit_the_crossing_of_the_one_whose_key_it_took() {
    let mut bed = Bed::default();
    bed.plant(EffectType::None, 0.0);
    let cow = bed.creature(alive(Kind::Animal), 0.0);
    let mut scan = bed.garden.begin_scan(&bed.places);
    let mut crossings = Vec::new();
    assert!(bed.garden.next_crossings(&mut scan, &mut crossings));
    bed.garden.remove_entity(cow);
    bed.garden.add_entity(cow, node_of(9), VIEWPORT);
    assert!(!bed.garden.cross(&scan, crossings[0]));
}

#[test]
fn a_crowd_past_the_limit_is_news_again_once_it_has_thinned() {
    let mut bed = Bed::default();
    for _ in 0..1500 {
        bed.plant(EffectType::None, 0.0);
        bed.creature(alive(Kind::Animal), 0.0);
    }
    for (x, is_news) in [(0.0, true), (0.0, false), (999.0, false), (0.0, true)] {
        bed.places.entities[..200].fill([x, 0.0]);
        assert!(bed.scan().len() <= MAX_OVERLAPS);
        assert_eq!(bed.garden.take_crowding_news(), is_news);
    }
}
