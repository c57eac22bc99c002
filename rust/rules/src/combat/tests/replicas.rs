use super::*;
use crate::kit::Dice;

fn in_play(is_replica: bool) -> Fighter {
    let mut stats = Fighter::default();
    stats.is_replica = is_replica;
    stats.begin_play();
    stats
}

const SETTERS: [fn(&mut Fighter, i64); 5] = [
    |stats, health| _ = stats.set_health(health),
    Fighter::set_regenable,
    Fighter::set_max_health,
    Fighter::set_stamina,
    Fighter::set_max_stamina,
];

/// In the order of `SETTERS`.
fn values(Fighter { health, stamina, .. }: &Fighter) -> [i64; 5] {
    [health.value(), health.regenable(), health.max(), stamina.value(), stamina.max()]
}

#[test]
fn a_replica_matches_its_original_when_only_changes_come_and_in_any_order() {
    for seed in 0..300 {
        let mut dice = Dice::new(seed);
        let mut original = in_play(false);
        let mut replica = in_play(true);
        for _ in 0..40 {
            let before = values(&original);
            for _ in 0..dice.whole(1, 4) {
                let amount = dice.whole(1, 200);
                match dice.whole(0, 3) {
                    0 => original.health.damage(amount, Wound::Hit, 0.0),
                    1 => original.health.revive(amount),
                    _ => dice.pick(&SETTERS)(&mut original, amount),
                }
            }
            let now = values(&original);
            let mut changed = Vec::from_iter((0..5).filter(|&which| now[which] != before[which]));
            while !changed.is_empty() {
                let which = changed.remove(dice.whole(0, changed.len() as i64 - 1) as usize);
                SETTERS[which](&mut replica, now[which]);
                replica.settle();
            }
            assert_eq!(values(&replica), now, "seed {seed}");
        }
    }
}

#[test]
fn a_replica_has_no_time_of_its_own() {
    let mut replica = in_play(true);
    replica.set_stamina(10);
    let ticks = replica.count_ticks(5.0);
    replica.advance(ticks);
    assert_eq!((replica.stamina.value(), replica.is_busy()), (10, false));
}

#[test]
fn health_that_follows_its_maximum_is_no_hit_to_a_replica() {
    let mut replica = in_play(true);
    let mut change = |max, health| {
        replica.set_max_health(max);
        replica.set_health(health)
    };
    assert_eq!([change(50, 50), change(150, 150), change(200, 190)], [0, 0, -10]);
    assert_eq!([change(300, 195), change(80, 70)], [5, -10]);
}
