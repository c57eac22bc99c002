use crate::artillery::*;
use crate::kit::{Dice, Named, TICK};

fn held(seconds: f64, rate: f64) -> Meter {
    let mut meter = Meter::default();
    meter.set_direction(1);
    (0..(seconds * rate).round() as i32).for_each(|_| meter.advance(1.0 / rate));
    meter
}

#[test]
fn the_meter_reads_the_same_at_any_rate_and_keeps_its_limits() {
    for rate in [30.0, 60.0, 144.0] {
        for (seconds, power) in [(1.0, 9.156), (2.0, 25.368), (4.0, 87.024), (9.0, 100.0)] {
            assert!(
                (held(seconds, rate).state.power - power).abs() < 1e-9,
                "{seconds} s at {rate}"
            );
        }
    }
    assert_eq!((held(4.29, 100.0).display(), held(4.3, 100.0).state.power), (99, 100.0));
    let mut meter = held(4.0, 60.0);
    meter.set_direction(-1);
    meter.advance(1.0);
    assert!((meter.state.power - (87.024 - 9.156)).abs() < 1e-9, "a new direction starts slowly");
    meter.advance(f64::INFINITY);
    assert_eq!((meter.state.power, meter.is_moving()), (0.0, false));
}

#[test]
fn the_barrel_turns_150_degrees_a_second_and_45_when_precise() {
    let mut barrel = Barrel::default();
    barrel.state.direction = -1;
    (0..12).for_each(|_| barrel.advance(TICK));
    assert_eq!(barrel.display(), 30);
    barrel.state.precise = true;
    barrel.advance(0.1);
    assert_eq!(barrel.display(), 35);
    barrel.advance(9.0);
    assert_eq!(barrel.angle(), -70.0);
}

/// It moves 100 a second.
fn steady(end_mode: EndMode, direction: i64) -> Meter {
    let mut meter =
        Meter { rate: 1.0, start_speed: 10.0, acceleration: 0.0, end_mode, ..Meter::default() };
    meter.set_direction(direction);
    meter
}

#[test]
fn a_meter_bounces_or_wraps_at_either_end() {
    let readings = |end_mode, direction| {
        [0.25, 1.0, 1.25, 2.0, 2.25].map(|seconds| {
            let mut meter = steady(end_mode, direction);
            (0..60).for_each(|_| meter.advance(seconds / 60.0));
            meter.display()
        })
    };
    assert_eq!(readings(EndMode::Stop, 1), [25, 100, 100, 100, 100]);
    assert_eq!(readings(EndMode::Bounce, 1), [25, 100, 75, 0, 25]);
    assert_eq!(readings(EndMode::Wrap, 1), [25, 100, 25, 100, 25]);
    assert_eq!(readings(EndMode::Bounce, -1), [25, 100, 75, 0, 25]);
    assert_eq!(readings(EndMode::Wrap, -1), [75, 0, 75, 0, 75]);
}

#[test]
fn every_end_mode_is_the_same_however_time_is_cut_and_fills_when_it_says() {
    for seed in 0..300 {
        let mut dice = Dice::new(seed);
        let mut whole = Meter { end_mode: dice.pick(EndMode::ALL), ..Meter::default() };
        whole.acceleration = dice.pick(&[0.0, 1.2, 9.0]);
        let mut cut = whole.clone();
        for _ in 0..6 {
            let direction = dice.whole(-1, 1);
            let seconds = dice.between(0.0, 8.0);
            let pieces = dice.whole(2, 400);
            whole.set_direction(direction);
            cut.set_direction(direction);
            whole.advance(seconds);
            (0..pieces).for_each(|_| cut.advance(seconds / pieces as f64));
            assert!((whole.state.power - cut.state.power).abs() < 1e-6, "seed {seed}");
        }
        let wait = whole.seconds_to_full();
        whole.set_direction(1);
        whole.advance(wait);
        assert_eq!(whole.display(), 100, "seed {seed}");
    }
    assert!((Meter::default().seconds_to_full() - 4.2921).abs() < 1e-3);
    let stuck = Meter { start_speed: 0.0, acceleration: 0.0, ..Meter::default() };
    assert_eq!(stuck.seconds_to_full(), f64::INFINITY);
}

#[test]
fn a_barrel_keeps_its_own_limits_even_if_they_come_after_its_angle() {
    let mut barrel = Barrel::default();
    barrel.set_angle(30.0);
    assert_eq!(barrel.angle(), 0.0);
    barrel.max_angle = 45.0;
    assert_eq!(barrel.angle(), 30.0);
    barrel.state.direction = 1;
    barrel.advance(9.0);
    assert_eq!((barrel.angle(), barrel.is_moving()), (45.0, false));
}
