use super::*;
use crate::kit::Dice;

/// Each may count per a later one, so there is no circle.
const NAMES: [&str; 8] = [
    "max_health",
    "max_stamina",
    "armour",
    "resistance.physical",
    "damage_taken",
    "dodge_chance",
    "attack",
    "vitality",
];

fn any_modifier(dice: &mut Dice) -> Modifier {
    let place = dice.whole(0, 7) as usize;
    let scale = if Attribute::named(NAMES[place]).is_share() { 0.02 } else { 1.0 };
    let per =
        (place < 7 && dice.chance(0.3)).then(|| Attribute::named(dice.pick(&NAMES[place + 1..])));
    let add = dice.between(-20.0, 40.0) * scale;
    Modifier {
        per,
        ..modifier(NAMES[place], add, dice.between(-40.0, 60.0), dice.between(0.3, 2.0))
    }
}

fn any_modifiers(dice: &mut Dice) -> Vec<Modifier> {
    (0..dice.whole(1, 4)).map(|_| any_modifier(dice)).collect()
}

fn any_fighter(dice: &mut Dice) -> Fighter {
    let mut fighter = with_bases(&[("attack", dice.between(0.0, 30.0)), ("vitality", 3.0)]);
    fighter.take(&HitNumbers::of(dice.whole(0, 99)), 0.0, None);
    fighter.change_stamina(-dice.between(0.0, 500.0));
    fighter
}

fn readings(fighter: &Fighter) -> ([f64; 8], [i64; 3]) {
    let gauges = [fighter.health.value(), fighter.health.regenable(), fighter.stamina.value()];
    (NAMES.map(|name| fighter.value(name)), gauges)
}

fn shuffled<T>(mut items: Vec<T>, dice: &mut Dice) -> Vec<T> {
    for last in 1..items.len() {
        items.swap(last, dice.whole(0, last as i64) as usize);
    }
    items
}

#[test]
fn the_order_of_modifiers_does_not_matter() {
    for seed in 0..500 {
        let mut dice = Dice::new(seed);
        let bare = any_fighter(&mut dice);
        let gear = Vec::from_iter((0..12).map(|id| (id.to_string(), any_modifier(&mut dice))));
        let [one, other] = [gear.clone(), shuffled(gear, &mut dice)].map(|gear| {
            let mut fighter = bare.clone();
            gear.into_iter().for_each(|(id, modifier)| fighter.wear(&id, &[modifier]));
            readings(&fighter)
        });
        assert_eq!(one, other, "seed {seed}");
    }
}

#[test]
fn on_and_off_again_changes_nothing() {
    for seed in 0..500 {
        let mut dice = Dice::new(seed);
        let mut fighter = any_fighter(&mut dice);
        fighter.wear("kept", &any_modifiers(&mut dice));
        fighter.set_max_health(dice.whole(1, 300));
        fighter.heal(dice.between(0.0, 5.0));
        let before = readings(&fighter);
        let ids = Vec::from_iter((0..5).map(|id| id.to_string()));
        for id in &ids {
            fighter.wear(id, &any_modifiers(&mut dice));
            assert!(!fighter.health.is_dead(), "seed {seed}");
        }
        afflict(
            &mut fighter,
            Status { modifiers: any_modifiers(&mut dice), ..status("odd") },
            None,
        );
        shuffled(ids, &mut dice).iter().for_each(|id| fighter.remove_modifiers(id));
        fighter.statuses.retain(|_| false);
        fighter.settle();
        assert_eq!(readings(&fighter), before, "seed {seed}");
    }
}

#[test]
fn loading_counts_nothing_twice_whether_gear_comes_before_or_after() {
    for seed in 0..300 {
        let mut dice = Dice::new(seed);
        let mut original = any_fighter(&mut dice);
        let gear =
            |dice: &mut Dice| vec![Grant { modifiers: any_modifiers(dice), ..Grant::default() }];
        let (worn, other) = (gear(&mut dice), gear(&mut dice));
        original.set_grants(1, worn.clone());
        original.wear("potion", &any_modifiers(&mut dice));
        afflict(
            &mut original,
            Status { modifiers: any_modifiers(&mut dice), ..status("odd") },
            None,
        );
        original.heal(dice.between(0.0, 5.0));
        let state = original.saved();
        for gear_first in [true, false] {
            let mut twin = any_fighter(&mut dice);
            twin.set_grants(2, if gear_first { worn.clone() } else { other.clone() });
            twin.load(&state);
            twin.set_grants(2, worn.clone());
            twin.load(&twin.saved());
            assert_eq!(readings(&twin), readings(&original), "seed {seed}");
        }
    }
}

#[test]
fn a_preview_bounds_the_hit_and_both_ends_are_reached() {
    let mut ends_reached = [0, 0];
    for seed in 0..2000 {
        let mut dice = Dice::new(seed);
        let (mut attacker, mut target) = (any_fighter(&mut dice), any_fighter(&mut dice));
        attacker.wear("gear", &any_modifiers(&mut dice));
        attacker.set_base(BuiltIn::CriticalChance.into(), dice.pick(&[0.0, 0.3, 1.0]));
        target.wear("gear", &any_modifiers(&mut dice));
        target.dice.reseed(seed + 1);
        target.health.damage_cap = dice.pick(&[15, 9999]);
        target.edit_defence(|defence| defence.killable = dice.chance(0.8));
        let (max_amount, lasting) = (dice.whole(0, 14), dice.chance(0.2));
        let mut blow = hit(HitNumbers { max_amount, lasting, ..HitNumbers::of(dice.whole(0, 10)) });
        blow.scaling = Some([(Attribute::named("attack"), dice.between(-0.2, 0.5))].into());
        blow.arm(attacker.sheet());
        let mut shield = pool(dice.pick(&[0.0, 4.5]));
        let [least, most] = target.preview(&blow, Some(&shield));
        let lost =
            target.resolve(&mut blow, Some(&mut shield)).map_or(0, |landing| landing.result.lost);
        assert!((least..=most).contains(&lost), "seed {seed}: {lost} of {least} to {most}");
        ends_reached[0] += i32::from(least < most && lost == least);
        ends_reached[1] += i32::from(least < most && lost == most);
    }
    assert!(ends_reached.iter().all(|count| *count > 50), "{ends_reached:?}");
}
