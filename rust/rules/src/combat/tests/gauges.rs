use super::*;
use crate::kit::Dice;

fn sprinting() -> Stamina {
    Stamina { sprint_held: true, ..Stamina::default() }
}

#[test]
fn a_sprint_empties_in_250_ticks_and_rest_refills_in_500() {
    let mut stamina = sprinting();
    stamina.advance(249);
    assert_eq!((stamina.value(), stamina.speed_factor()), (2, 2.0));
    stamina.advance(1);
    assert_eq!((stamina.value(), stamina.is_sprinting()), (0, false));
    stamina.advance(1000);
    assert_eq!((stamina.value(), stamina.is_busy()), (0, false));
    stamina.sprint_held = false;
    stamina.advance(499);
    assert_eq!((stamina.value(), stamina.display()), (499, 99));
    stamina.advance(1);
    assert_eq!((stamina.value(), stamina.display(), stamina.is_busy()), (500, 100, false));
}

#[test]
fn the_delay_holds_back_regeneration() {
    let mut stamina = Stamina { regeneration_delay: 0.5, ..Stamina::default() };
    stamina.change(-100);
    stamina.advance(40);
    assert_eq!(stamina.value(), 410);
}

#[test]
fn an_exhausted_runner_must_regain_the_recovery_level() {
    let mut stamina = sprinting();
    stamina.recovery_level = 100;
    stamina.advance(250);
    stamina.change(99);
    assert!(!stamina.is_sprinting());
    stamina.advance(1);
    assert!(stamina.is_sprinting());
}

#[test]
fn stamina_is_the_same_however_time_is_cut() {
    for seed in 0..200 {
        let mut dice = Dice::new(seed);
        let mut whole = Stamina::default();
        whole.regeneration_delay = dice.pick(&[0.0, 0.3]);
        whole.recovery_level = dice.pick(&[0, 50, 9000]);
        whole.regeneration = dice.whole(0, 7);
        let mut cut = whole.clone();
        for _ in 0..30 {
            let (held, delta, span) = (dice.chance(0.6), dice.whole(-90, 60), dice.whole(0, 300));
            for stamina in [&mut whole, &mut cut] {
                stamina.sprint_held = held;
                stamina.change(delta);
            }
            whole.advance(span);
            (0..span).for_each(|_| cut.advance(1));
            assert_eq!(whole.value(), cut.value(), "seed {seed}");
            assert!((0..=500).contains(&whole.value()));
        }
    }
}

#[test]
fn a_quarter_of_a_hit_is_regenable() {
    let mut health = Health::default();
    health.damage(40, Wound::Hit, 0.0);
    assert_eq!((health.value(), health.regenable()), (60, 10));
    assert_eq!(health.win_back(25), 10);
    assert_eq!((health.value(), health.regenable()), (70, 0));
    health.damage(7, Wound::Hit, 0.0);
    health.damage(8, Wound::Lasting, 0.0);
    assert_eq!((health.value(), health.regenable()), (55, 1));
}

#[test]
fn healing_cures_actual_damage_before_the_regenable_part() {
    let mut health = Health::default();
    health.damage(40, Wound::Hit, 0.0);
    health.heal(30);
    assert_eq!((health.value(), health.regenable()), (90, 10));
    assert_eq!(health.heal(i64::MAX), 10);
    assert_eq!((health.value(), health.regenable()), (100, 0));
}

#[test]
fn the_dead_have_nothing_regenable_and_only_revive_undoes_death() {
    let mut health = Health::default();
    health.damage(100, Wound::Hit, 0.0);
    assert!(health.is_dead() && health.regenable() == 0);
    assert_eq!((health.heal(5), health.win_back(5)), (0, 0));
    health.set(50);
    health.set_max(200);
    assert!(health.is_dead());
    health.revive(crate::kit::MAX_AMOUNT);
    assert_eq!((health.value(), health.regenable()), (200, 0));
}

#[test]
fn starting_values_may_come_in_any_order() {
    let steps: [fn(&mut Health); 3] = [|h| h.set_max(300), |h| h.set(200), |h| h.set_regenable(50)];
    for order in [[0, 1, 2], [0, 2, 1], [1, 0, 2], [1, 2, 0], [2, 0, 1], [2, 1, 0]] {
        let mut health = Health::default();
        order.iter().for_each(|&step| steps[step](&mut health));
        assert_eq!((health.value(), health.regenable(), health.max()), (200, 50, 300));
    }
}

#[test]
fn health_and_its_regenable_part_never_pass_the_maximum() {
    for seed in 0..200 {
        let (mut dice, mut health) = (Dice::new(seed), Health::default());
        for _ in 0..100 {
            let amount = dice.pick(&[0, 1, 13, 77, crate::kit::MAX_AMOUNT]);
            match dice.whole(0, 6) {
                0 => health.damage(amount, Wound::Hit, 0.0),
                1 => _ = health.heal(amount),
                2 => _ = health.win_back(amount),
                3 => health.set_max(amount.max(1)),
                4 => health.set_regenable(amount),
                5 => health.set(amount),
                _ => health.revive(crate::kit::MAX_AMOUNT),
            }
            assert!(health.value() >= 0 && health.regenable() >= 0, "seed {seed}");
            assert!(health.value() + health.regenable() <= health.max(), "seed {seed}");
        }
    }
}

fn in_play(value: i64) -> Gauge {
    let mut gauge = Gauge::full(100);
    gauge.begin_play();
    gauge.set(value);
    gauge
}

#[test]
fn a_full_gauge_follows_its_maximum_and_any_other_keeps_its_value() {
    let mut healed = in_play(60);
    healed.add(40);
    let gauges = [Gauge::full(100), in_play(100), in_play(190), healed, in_play(99), in_play(-50)];
    let raised = gauges.map(|mut gauge| {
        gauge.set_max(300);
        gauge.value()
    });
    assert_eq!(raised, [300, 300, 300, 300, 99, 0]);
}

#[test]
fn a_refill_overrules_a_starting_value_until_it_is_taken_back() {
    let mut gauge = Gauge::full(100);
    assert!(!gauge.is_refilled());
    gauge.set(40);
    gauge.design(500);
    gauge.set_max(900);
    assert_eq!((gauge.value(), gauge.is_refilled()), (900, true));
    gauge.set_refilled(false);
    assert_eq!((gauge.value(), gauge.is_refilled()), (40, false));
}

#[test]
fn a_file_wins_over_a_set_up_in_any_order_until_it_is_cleared() {
    let steps: [fn(&mut Gauge); 3] =
        [|gauge| gauge.set_from_file(Some(250)), |gauge| gauge.set(50), |gauge| gauge.set_max(80)];
    for order in [[0, 1, 2], [0, 2, 1], [1, 0, 2], [1, 2, 0], [2, 0, 1], [2, 1, 0]] {
        let mut gauge = Gauge::full(100);
        order.iter().for_each(|&step| steps[step](&mut gauge));
        assert_eq!((gauge.value(), gauge.max()), (250, 250));
        gauge.set_from_file(None);
        assert_eq!((gauge.value(), gauge.max()), (50, 80));
    }
}

#[test]
fn the_dead_rest_though_the_sprint_is_held() {
    let mut stamina = sprinting();
    stamina.advance(250);
    stamina.owner_is_dead = true;
    stamina.advance(10);
    assert_eq!((stamina.value(), stamina.is_sprinting()), (10, false));
}
