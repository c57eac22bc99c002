use super::*;
use crate::kit::{Dice, MAX_AMOUNT};

fn any_hit(dice: &mut Dice) -> HitNumbers {
    let amount = dice.pick(&[0, 1, 2, 7, 13, 40, MAX_AMOUNT]);
    HitNumbers { heals: dice.chance(0.2), lasting: dice.chance(0.4), ..HitNumbers::of(amount) }
}

fn any_status(dice: &mut Dice) -> Status {
    Status {
        id: dice.pick(&["a", "b", "c"]).into(),
        seconds: dice.pick(&[0.0, 0.001, 0.7, 3.0]),
        tick_seconds: dice.pick(&[0.0, 0.001, 0.25, 1.0]),
        speed_factor: dice.pick(&[0.0, 0.5, 1.0]),
        damage_taken_factor: dice.pick(&[0.0, 0.5, 1.0, Status::MAX_FACTOR]),
        max_stacks: dice.whole(1, 3),
        stacking: dice.pick(&[Stacking::Refresh, Stacking::Independent]),
        ..Status::default()
    }
}

fn any_fighter(dice: &mut Dice) -> Fighter {
    let mut fighter = fighter();
    fighter.set_max_health(dice.pick(&[1, 100, 5000, MAX_AMOUNT]));
    fighter.health.invulnerability = dice.pick(&[0.0, 0.3]);
    fighter.health.damage_cap = dice.pick(&[0, 30, 9999, MAX_AMOUNT]);
    let defence = Defence {
        armour: dice.pick(&[0, 5, MAX_AMOUNT]),
        health_per_second: dice.pick(&[0.0, 0.0, 0.37, 25.0, 1e9]),
        killable: dice.chance(0.8),
        healable: dice.chance(0.8),
        ..Defence::NONE
    };
    fighter.set_defence(Some(&Arc::new(defence)));
    fighter
}

#[test]
fn health_changes_by_what_is_returned_dies_once_and_stays_in_range() {
    let mut deaths = 0;
    for seed in 0..500 {
        let mut dice = Dice::new(seed);
        let mut fighter = any_fighter(&mut dice);
        fighter.edit_defence(|defence| defence.health_per_second = 0.0);
        let mut shield = pool(dice.between(0.0, 100.0));
        let mut results = Vec::new();
        for _ in 0..60 {
            let hit = any_hit(&mut dice);
            let resistance = dice.pick(&[0.0, 0.3, 1.0, 5.0, -1.0, -1e300]);
            match dice.whole(0, 3) {
                0 if !fighter.health.is_dead() => {
                    afflict(&mut fighter, any_status(&mut dice), Some(hit))
                }
                1 => results.extend(live(&mut fighter, dice.whole(0, 90))),
                _ if fighter.refuses(&hit, 0).is_some() => {}
                _ => results.push(fighter.take(&hit, resistance, Some(&mut shield))),
            }
            let health = &fighter.health;
            let change: i64 = results.iter().map(|each| each.healed - each.lost).sum();
            assert_eq!(health.value(), health.max() + change, "seed {seed}");
            assert!(health.value() >= i64::from(!fighter.defence().killable), "seed {seed}");
            assert!(
                (0..=health.max() - health.value()).contains(&health.regenable()),
                "seed {seed}"
            );
            assert!(shield.value() >= 0.0, "seed {seed}");
        }
        let kills = results.iter().filter(|each| each.killed).count();
        assert_eq!(kills, usize::from(fighter.health.is_dead()), "seed {seed}");
        assert!(results.iter().all(|each| (0..=each.damage).contains(&each.lost)), "seed {seed}");
        deaths += kills;
    }
    assert!((50..450).contains(&deaths), "{deaths} deaths say little");
}

#[test]
fn statuses_and_regeneration_are_the_same_however_time_is_cut() {
    for seed in 0..300 {
        let mut dice = Dice::new(seed);
        let mut whole = any_fighter(&mut dice);
        let mut cut = whole.clone();
        for _ in 0..12 {
            let (status, hit, ticks) =
                (any_status(&mut dice), any_hit(&mut dice), dice.whole(0, 200));
            for fighter in [&mut whole, &mut cut] {
                fighter.health.revive(50);
                afflict(fighter, status.clone(), Some(hit));
            }
            let by_ticks = Vec::from_iter((0..ticks).flat_map(|_| live(&mut cut, 1)));
            assert_eq!(live(&mut whole, ticks), by_ticks, "seed {seed}");
            let summary = |fighter: &Fighter| format!("{:?}", fighter.saved());
            assert_eq!(summary(&whole), summary(&cut), "seed {seed}");
        }
    }
}

#[test]
fn applying_a_status_never_weakens_or_shortens_what_is_there() {
    let strength = |fighter: &Fighter| {
        let ActiveStatus { status, progress, tick_hit, .. } = &fighter.statuses.all()[0];
        let beat = crate::kit::ticks(status.tick_seconds).max(1) as f64;
        let rate = if status.tick_seconds > 0.0 {
            tick_hit.as_ref().unwrap().hit.amount / beat
        } else {
            0.0
        };
        let ends_in = progress.ends_in.map_or(f64::INFINITY, |left| left as f64);
        let exposure = (status.damage_taken_factor - 1.0).abs();
        [rate, ends_in, progress.stacks as f64, -status.speed_factor, exposure]
    };
    for seed in 0..300 {
        let (mut dice, mut fighter) = (Dice::new(seed), fighter());
        let mut before = [f64::MIN; 5];
        for _ in 0..8 {
            let status =
                Status { id: "a".into(), stacking: Stacking::Refresh, ..any_status(&mut dice) };
            afflict(&mut fighter, status, Some(HitNumbers::hazard(dice.whole(0, 9))));
            let now = strength(&fighter);
            assert!(now.iter().zip(before).all(|(now, before)| *now >= before), "seed {seed}");
            before = now;
        }
    }
}

#[test]
fn damage_over_time_and_healing_add_up_to_within_a_point_however_they_are_cut() {
    for seed in 0..300 {
        let (mut dice, mut fighter) = (Dice::new(seed), fighter());
        let (total, pieces) = (dice.whole(1, 99) as f64, dice.whole(1, 500));
        let resistance = dice.between(0.0, 0.99);
        let piece = HitNumbers { lasting: true, ..HitNumbers::exactly(total / pieces as f64) };
        let lost: i64 = (0..pieces).map(|_| fighter.take(&piece, resistance, None).lost).sum();
        assert_eq!(lost, (total * (1.0 - resistance)) as i64, "seed {seed}");
        let healed: i64 = (0..pieces).map(|_| fighter.heal(lost as f64 / pieces as f64)).sum();
        assert_eq!(healed, lost, "seed {seed}");
    }
}
