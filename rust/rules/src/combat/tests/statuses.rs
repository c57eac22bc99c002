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

fn bleed(amount: i64, seconds: f64) -> Status {
    let tick = Some(stored(HitNumbers::hazard(amount)));
    Status { stacking: Stacking::Independent, max_stacks: 2, seconds, tick, ..status("bleed") }
}

#[test]
fn independent_stacks_have_their_own_time_and_numbers_and_replace_the_one_nearest_its_end() {
    let mut fighter = fighter();
    for (amount, seconds) in [(1, 3.0), (2, 1.0), (4, 2.0)] {
        fighter.apply_status(ActiveStatus::new(bleed(amount, seconds), (), None));
    }
    assert_eq!(
        (fighter.statuses.stacks("bleed"), fighter.statuses.ticks_left("bleed")),
        (2, Some(180))
    );
    assert_eq!(losses(&mut fighter, 600), [1, 4, 1, 4, 1]);
}

#[test]
fn independent_stacks_that_are_replaced_faster_than_they_tick_still_tick() {
    let mut fighter = fighter();
    let mut dealt = 0;
    for _ in 0..30 {
        fighter.apply_status(ActiveStatus::new(bleed(1, 3.0), (), None));
        dealt += losses(&mut fighter, 10).len();
    }
    assert_eq!(dealt, 9);
}

#[test]
fn modifiers_count_for_each_stack_and_the_two_factors_once() {
    for stacking in [Stacking::Refresh, Stacking::Independent] {
        let mut fighter = with_bases(&[("attack", 10.0)]);
        let modifiers = vec![modifier("attack", 2.0, 10.0, 0.5)];
        let rage =
            Status { modifiers, speed_factor: 0.5, max_stacks: 2, stacking, ..status("rage") };
        (0..3).for_each(|_| afflict(&mut fighter, rage.clone(), None));
        assert_eq!((fighter.value("attack"), fighter.value("speed")), (14.0 * 1.2 * 0.25, 0.5));
        live(&mut fighter, 180);
        assert_eq!((fighter.value("attack"), fighter.value("speed")), (10.0, 1.0));
    }
}

#[test]
fn a_refresh_keeps_the_stronger_of_each_modifier_and_the_tags_of_both() {
    let version = |add, tag: &str| Status {
        modifiers: vec![adding("armour", add)],
        tags: vec![tag.into()],
        ..status("ward")
    };
    for order in [[5.0, 2.0], [2.0, 5.0]] {
        let mut fighter = fighter();
        afflict(&mut fighter, version(order[0], "holy"), None);
        afflict(&mut fighter, version(order[1], "magic"), None);
        assert!(
            fighter.value("armour") == 5.0 && fighter.has_tag("holy") && fighter.has_tag("magic")
        );
    }
}

#[test]
fn a_tick_keeps_the_attackers_numbers_and_the_stronger_attacker_wins_a_refresh() {
    let scaling = vec![(Attribute::named("magic"), 1.0)];
    let burn =
        Status { tick: Some(StoredHit { scaling, ..stored(HitNumbers::of(1)) }), ..status("burn") };
    let mut target = fighter();
    for magic in [4.0, 1.0] {
        let wizard =
            with_bases(&[("magic", magic), ("damage_dealt", 2.0), ("critical_chance", 1.0)]);
        target.apply_status(ActiveStatus::new(burn.clone(), (), Some(wizard.sheet())));
    }
    assert_eq!(losses(&mut target, 600), [10, 10, 10]);
}

#[test]
fn a_hit_leaves_a_status_by_its_chance_and_never_on_the_immune() {
    let stun = Status { chance: 0.25, tags: vec!["stun".into()], ..status("daze") };
    let count = |fighter: &mut Fighter| {
        let takes_hold = |_: &i32| {
            fighter.statuses.retain(|_| false);
            let mut blow = Hit { statuses: vec![stun.clone()], ..hit(HitNumbers::of(0)) };
            fighter.resolve(&mut blow, None).is_ok() && fighter.has_tag("stun")
        };
        (0..1000).filter(takes_hold).count()
    };
    let mut fighter = fighter();
    assert!((200..300).contains(&count(&mut fighter)));
    fighter.edit_defence(|defence| defence.immune_tags = vec!["stun".into()]);
    assert_eq!(count(&mut fighter), 0);
}
