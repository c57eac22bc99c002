use super::*;
use crate::kit::{Dice, Named};
use std::collections::VecDeque;

fn with_triggers(triggers: Vec<Trigger>) -> Fighter {
    let mut fighter = fighter();
    afflict(&mut fighter, Status { triggers, seconds: 0.0, ..status("gift") }, None);
    fighter
}

fn trigger(when: TriggerEvent, amount: i64) -> Trigger {
    Trigger { when, hit: Some(stored(HitNumbers::of(amount))), ..Trigger::default() }
}

/// Deals a hit from the first to the second, and all that follows, as the host does. Returns the cause and
/// the amount of each hit, and stops at a thousand.
fn exchange(pair: &mut [Fighter; 2], mut first: Hit) -> Vec<(Cause, f64)> {
    first.arm(pair[0].sheet());
    let mut waiting = VecDeque::from([(0, 1, first)]);
    let mut dealt = Vec::new();
    while let Some((attacker, target, mut blow)) =
        waiting.pop_front().filter(|_| dealt.len() < 1000)
    {
        blow.is_own = attacker == target;
        let Ok(Landing { result, reactions }) = pair[target].resolve(&mut blow, None) else {
            continue;
        };
        dealt.push((blow.cause, blow.numbers.amount));
        let spoils = (!blow.is_own).then(|| pair[attacker].take_spoils(&blow, &result).reactions);
        for (owner, reactions) in [(target, reactions), (attacker, spoils.unwrap_or_default())] {
            let aim = |each: Reaction<_>| {
                let Response::Hit { hit, .. } = each.response else { unreachable!() };
                (owner, if each.on == Party::Own { owner } else { 1 - owner }, *hit)
            };
            waiting.extend(reactions.into_iter().map(aim));
        }
    }
    dealt
}

fn amounts(dealt: Vec<(Cause, f64)>) -> Vec<f64> {
    dealt.into_iter().map(|(_, amount)| amount).collect()
}

#[test]
fn each_event_sets_off_its_own_triggers() {
    let all = || {
        with_triggers(
            (1..)
                .zip(TriggerEvent::ALL)
                .map(|(amount, when)| {
                    let on = if *when == TriggerEvent::Kill { Party::Own } else { Party::Other };
                    Trigger { on, ..trigger(*when, amount) }
                })
                .collect(),
        )
    };
    let after = |numbers| amounts(exchange(&mut [all(), all()], hit(numbers)));
    assert_eq!(after(HitNumbers { critical: true, ..HitNumbers::of(10) }), [10.0, 4.0, 1.0]);
    assert_eq!(
        after(HitNumbers { critical_chance: 1.0, ..HitNumbers::of(10) }),
        [20.0, 4.0, 1.0, 2.0]
    );
    assert_eq!(after(HitNumbers::of(100)), [100.0, 5.0, 3.0]);
    assert_eq!(after(HitNumbers::of(0)), [0.0]);
}

#[test]
fn a_trigger_waits_out_its_cooldown_and_fires_by_its_chance() {
    let mut pair = [
        with_triggers(vec![Trigger { cooldown: 1.0, ..trigger(TriggerEvent::Hit, 1) }]),
        fighter(),
    ];
    let counts = [0, 59, 1].map(|ticks| {
        pair[0].advance(ticks);
        exchange(&mut pair, hit(HitNumbers::of(1))).len()
    });
    assert_eq!(counts, [2, 1, 2]);
    pair[0] = with_triggers(vec![Trigger { chance: 0.2, ..trigger(TriggerEvent::Hit, 1) }]);
    pair[1].set_max_health(9999);
    pair[1].health.refill();
    let fired =
        (0..1000).filter(|_| exchange(&mut pair, hit(HitNumbers::of(1))).len() == 2).count();
    assert!((160..240).contains(&fired), "{fired}");
}

#[test]
fn thorns_deal_their_share_back_through_armour_and_carry_fractions() {
    let mut pair =
        [with_bases(&[("armour", 50.0), ("thorns", 1.0)]), with_bases(&[("thorns", 0.25)])];
    (0..3).for_each(|_| _ = exchange(&mut pair, hit(HitNumbers::of(10))));
    assert_eq!(pair.map(|fighter| fighter.health.value()), [93, 70]);
}

#[test]
fn a_hit_on_oneself_ignores_team_and_invulnerability() {
    let price = Trigger { on: Party::Own, ..trigger(TriggerEvent::Hit, 5) };
    let mut pair = [with_triggers(vec![price]), fighter()];
    pair[0].team = 1;
    pair[0].health.protect(9.0);
    exchange(&mut pair, hit(HitNumbers::of(1)));
    assert_eq!(pair[0].health.value(), 95);
}

#[test]
fn no_set_of_triggers_or_thorns_loops() {
    let mut longest = 0;
    for seed in 0..500 {
        let mut dice = Dice::new(seed);
        let mut pair = [(); 2].map(|()| {
            let any_trigger = |dice: &mut Dice| {
                let numbers = HitNumbers {
                    critical_chance: 0.5,
                    heals: dice.chance(0.2),
                    ..HitNumbers::of(3)
                };
                let (when, on) = (dice.pick(TriggerEvent::ALL), dice.pick(Party::ALL));
                Trigger { when, on, hit: Some(stored(numbers)), ..Trigger::default() }
            };
            let mut fighter = with_triggers((0..6).map(|_| any_trigger(&mut dice)).collect());
            fighter.set_base(BuiltIn::Thorns.into(), dice.between(0.0, 3.0));
            fighter.set_base(BuiltIn::LifeSteal.into(), dice.between(0.0, 3.0));
            fighter.set_max_health(dice.pick(&[5, 1_000_000]));
            fighter
        });
        let dealt =
            exchange(&mut pair, hit(HitNumbers { critical_chance: 0.5, ..HitNumbers::of(4) }));
        assert!(dealt.len() <= 1 + 12 + 1, "seed {seed}: {dealt:?}");
        longest = longest.max(dealt.len());
        let tick = Hit { cause: Cause::Tick, ..hit(HitNumbers::hazard(4)) };
        assert!(exchange(&mut pair, tick).len() <= 1, "seed {seed}");
    }
    assert!(longest > 7, "{longest} hits say little");
}
