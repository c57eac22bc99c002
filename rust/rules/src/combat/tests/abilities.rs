use super::*;
use crate::kit::Dice;

fn hasted(haste: f64) -> Pace {
    Pace::of(&with_bases(&[("haste", haste)]))
}

/// Uses it whenever it can. Returns the ticks at which it fired.
fn spam(ability: &mut Ability, spans: &[i64], haste: Pace) -> Vec<i64> {
    let (mut now, mut fired) = (0, Vec::new());
    for mut ticks_left in spans.iter().copied() {
        loop {
            if let Some(phase) = ability.take_next_phase() {
                fired.extend((phase == Phase::Active).then_some(now));
            } else if ability.denial::<TestHost>(None, false).is_none() {
                ability.start();
            } else if ticks_left == 0 {
                break;
            } else {
                let passed = ability.advance(ticks_left, haste);
                (now, ticks_left) = (now + passed, ticks_left - passed);
            }
        }
    }
    fired
}

#[test]
fn charges_come_back_one_at_a_time_and_haste_speeds_all_but_the_active_time() {
    let dash = Ability {
        cast_seconds: 0.1,
        active_seconds: 0.2,
        cooldown: 2.0,
        max_charges: 2,
        ..Ability::default()
    };
    assert_eq!(spam(&mut dash.clone(), &[300], Pace::NORMAL), [6, 24, 132, 252]);
    assert_eq!(spam(&mut dash.clone(), &[130], hasted(2.0)), [3, 18, 66, 126]);
    assert_eq!(spam(&mut dash.clone(), &[1_000_000_000], hasted(0.0)), [0_i64; 0]);
}

#[test]
fn any_cut_of_time_gives_the_same_uses() {
    for seed in 0..200 {
        let dice = &mut Dice::new(seed);
        let [cast_seconds, active_seconds] = [(); 2].map(|()| dice.between(-0.5, 1.0).max(0.0));
        let (cooldown, max_charges) = (dice.between(0.01, 2.0), dice.whole(1, 4));
        let ability =
            Ability { cast_seconds, active_seconds, cooldown, max_charges, ..Ability::default() };
        let haste = hasted(dice.between(0.3, 4.0));
        let spans = Vec::from_iter((0..40).map(|_| dice.whole(0, 50)));
        let whole = spam(&mut ability.clone(), &[spans.iter().sum()], haste);
        assert!(!whole.is_empty());
        assert_eq!(spam(&mut ability.clone(), &spans, haste), whole, "seed {seed}");
    }
}

#[test]
fn a_price_never_kills_and_comes_back_only_before_it_fires() {
    let mut user = fighter();
    let price = |health| Price { health, stamina: 20, ..Price::default() };
    assert!(price(99).fits(&user) && !price(100).fits(&user));
    let mut ability =
        Ability { price: price(30), cast_seconds: 1.0, active_seconds: 1.0, ..Ability::default() };
    ability.price.take_from(&mut user);
    ability.start();
    assert_eq!([user.health.value(), user.stamina.value()], [70, 480]);
    ability.interrupt().unwrap().give_back_to(&mut user);
    assert_eq!([user.health.value(), user.stamina.value()], [100, 500]);
    ability.start();
    ability.advance(60, Pace::NORMAL);
    assert_eq!(ability.take_next_phase(), Some(Phase::Active));
    assert_eq!([ability.interrupt(), ability.interrupt()], [Some(Price::default()), None]);
}
