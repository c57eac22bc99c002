use super::*;
use crate::files::state::through_godot;
use crate::kit::{Dice, TICK};

#[test]
fn a_cooldown_is_ready_on_its_very_tick() {
    for ticks in 1..300 {
        let mut cooldown = Pool { per_second: 60.0 / f64::from(ticks), ..pool(100.0) };
        cooldown.set_max(1.0);
        assert!(cooldown.try_spend(1.0));
        (1..ticks).for_each(|_| cooldown.pass(TICK));
        assert!(!cooldown.try_spend(1.0));
        cooldown.pass(TICK);
        assert_eq!((cooldown.value(), cooldown.is_busy()), (1.0, false), "{ticks} ticks");
    }
}

#[test]
fn tenths_spend_it_to_the_last() {
    let mut mana = pool(1.0);
    assert!((0..10).all(|_| mana.try_spend(0.1)));
    assert_eq!((mana.value(), mana.try_spend(0.1)), (0.0, false));
}

#[test]
fn a_hit_on_an_empty_shield_starts_its_delay_anew() {
    let mut shield = Pool { per_second: 10.0, delay: 2.0, ..pool(5.5) };
    assert_eq!(shield.absorb(9), 5);
    shield.pass(1.5);
    assert_eq!(shield.absorb(9), 0);
    shield.pass(3.0);
    assert_eq!(shield.value(), 10.5);
}

#[test]
fn one_that_drains_waits_after_a_gain() {
    let mut rage = Pool { per_second: -10.0, delay: 1.0, ..pool(0.0) };
    rage.set(30.0);
    rage.pass(2.0);
    assert_eq!(rage.value(), 20.0);
    rage.pass(99.0);
    assert_eq!((rage.value(), rage.is_busy()), (0.0, false));
}

#[test]
fn it_is_in_range_and_the_very_same_however_time_is_cut_and_whenever_it_is_saved() {
    for seed in 0..200 {
        let mut dice = Dice::new(seed);
        let mut whole = Pool { delay: dice.pick(&[0.0, 0.4]), ..pool(50.0) };
        let mut cut = whole.clone();
        for _ in 0..20 {
            let (rate, amount) = (dice.between(-20.0, 40.0), dice.between(0.0, 90.0));
            let deed = dice.whole(0, 4);
            for pool in [&mut whole, &mut cut] {
                match deed {
                    0 => pool.per_second = rate,
                    1 => pool.set_max(amount),
                    2 => pool.set(amount),
                    3 => _ = pool.absorb(amount as i64),
                    _ => _ = pool.try_spend(amount),
                }
            }
            let (seconds, pieces) = (dice.whole(0, 90) as f64 * TICK, dice.whole(1, 200));
            whole.pass(seconds);
            (0..pieces).for_each(|_| cut.pass(seconds / pieces as f64));
            cut.restore(through_godot(&cut.state()));
            assert_eq!(whole.value(), cut.value(), "seed {seed}");
            assert!((0.0..=whole.max()).contains(&whole.value()), "seed {seed}");
        }
    }
}

#[test]
fn a_pool_keeps_its_value_at_its_first_attribute_and_its_share_after_that() {
    let mut mana = pool(30.0);
    let values = [70.0, 100.0, 7.0, 70.0].map(|max| {
        mana.follow(Some(max));
        mana.value()
    });
    assert_eq!(values, [30.0, 3000.0 / 70.0, 3.0, 30.0]);
}
