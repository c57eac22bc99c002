use super::*;

fn losses(fighter: &mut Fighter, ticks: i64) -> Vec<i64> {
    live(fighter, ticks).iter().map(|result| result.lost).collect()
}

#[test]
fn three_seconds_give_three_ticks_and_the_first_comes_after_one() {
    let mut fighter = fighter();
    afflict(&mut fighter, status("burn"), Some(HitNumbers::hazard(4)));
    assert_eq!([59, 1, 119].map(|ticks| losses(&mut fighter, ticks)), [vec![], vec![4], vec![4]]);
    assert_eq!(losses(&mut fighter, 1), [4]);
    assert!(fighter.statuses.all().is_empty() && !fighter.is_busy());
}

#[test]
fn applying_it_again_restarts_its_time_adds_a_stack_and_keeps_the_beat() {
    let mut fighter = fighter();
    let mut dealt = Vec::new();
    for _ in 0..4 {
        afflict(
            &mut fighter,
            Status { max_stacks: 3, ..status("burn") },
            Some(HitNumbers::hazard(2)),
        );
        dealt.extend(losses(&mut fighter, 30));
    }
    assert_eq!(dealt, [4, 6]);
    assert_eq!(losses(&mut fighter, 149), [6, 6]);
    assert_eq!(fighter.statuses.next_due(), Some(1));
}

#[test]
fn one_with_no_end_and_no_tick_needs_no_time() {
    let mut fighter = fighter();
    let slow = Status { seconds: 0.0, speed_factor: 0.5, max_stacks: 2, ..status("slow") };
    for status in [slow.clone(), slow.clone(), Status { id: "mud".into(), ..slow }] {
        afflict(&mut fighter, status, None);
    }
    live(&mut fighter, 1_000_000);
    assert_eq!((fighter.speed_factor(), fighter.is_busy()), (0.25, false));
}

#[test]
fn a_status_still_counts_for_a_tick_at_the_moment_it_ends() {
    let mut fighter = fighter();
    let exposed = Status { damage_taken_factor: 2.0, ..status("exposed") };
    afflict(&mut fighter, exposed, None);
    afflict(&mut fighter, status("burn"), Some(HitNumbers::hazard(4)));
    assert_eq!(losses(&mut fighter, 600), [8, 8, 8]);
}

#[test]
fn death_clears_them_all() {
    let mut fighter = fighter();
    afflict(&mut fighter, status("burn"), Some(HitNumbers::hazard(60)));
    afflict(&mut fighter, Status { seconds: 0.0, ..status("curse") }, None);
    assert_eq!(losses(&mut fighter, 600), [60, 40]);
    assert!(fighter.statuses.all().is_empty());
}
