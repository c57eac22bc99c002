use super::*;

fn strike(attacker: &Fighter, target: &mut Fighter, mut blow: Hit) -> (HitResult, String) {
    blow.arm(attacker.sheet());
    let outcome = target.resolve(&mut blow, None).map(|landing| landing.result);
    (outcome.unwrap_or_default(), explain(&blow, outcome))
}

fn sturdy() -> Fighter {
    let mut fighter = fighter();
    fighter.set_max_health(1_000_000);
    fighter
}

#[test]
fn twenty_with_attack_a_critical_a_hurtbox_resistance_and_armour_takes_41() {
    let mut target = with_bases(&[("armour", 5.0), ("resistance.physical", 0.5)]);
    let mut blow = hit(HitNumbers { critical_chance: 1.0, ..HitNumbers::of(20) });
    blow.scaling = Some([(Attribute::named("attack"), 1.0)].into());
    blow.hurtbox_multiplier = 1.5;
    let (result, line) = strike(&with_bases(&[("attack", 11.25)]), &mut target, blow);
    assert_eq!(result.lost, 41);
    assert_eq!(
        line,
        "(20 + 11.25 attack) x 2 critical x 1.5 hurtbox x 0.5 resistance - 5 armour = 41 physical"
    );
}

#[test]
fn rolls_reach_both_ends_and_the_two_critical_chances_add() {
    let (attacker, mut target) = (with_bases(&[("critical_chance", 0.1)]), sturdy());
    let numbers = HitNumbers { max_amount: 12, critical_chance: 0.15, ..HitNumbers::of(10) };
    let losses =
        Vec::from_iter((0..2000).map(|_| strike(&attacker, &mut target, hit(numbers)).0.lost));
    let seen = std::collections::BTreeSet::from_iter(losses.iter().copied());
    assert_eq!(Vec::from_iter(seen), [10, 11, 12, 20, 22, 24]);
    assert!((440..560).contains(&losses.iter().filter(|lost| **lost >= 20).count()));
}

#[test]
fn a_preset_critical_is_a_label_and_a_lasting_hit_rolls_none() {
    let lost = |numbers| strike(&fighter(), &mut fighter(), hit(numbers)).0.lost;
    assert_eq!(lost(HitNumbers { critical: true, ..HitNumbers::of(10) }), 10);
    assert_eq!(lost(HitNumbers { critical_chance: 1.0, ..HitNumbers::hazard(10) }), 10);
}

#[test]
fn a_heal_skips_damage_dealt_and_the_hurtbox_and_counts_healing_taken() {
    let mut target = with_bases(&[("healing_taken", 1.5), ("dodge_chance", 1.0)]);
    target.set_health(1);
    let mut cure = hit(HitNumbers { heals: true, ..HitNumbers::of(11) });
    cure.hurtbox_multiplier = 3.0;
    let (result, line) = strike(&with_bases(&[("damage_dealt", 2.0)]), &mut target, cure);
    assert_eq!((result.healed, line.as_str()), (16, "11 x 1.5 healing_taken = 16 healing"));
}

#[test]
fn only_a_plain_hit_by_another_is_dodged() {
    let mut target = with_bases(&[("dodge_chance", 1.0)]);
    let own = Hit { is_own: true, ..hit(HitNumbers::of(1)) };
    let lines = [hit(HitNumbers::of(1)), hit(HitNumbers::hazard(1)), own]
        .map(|blow| strike(&fighter(), &mut target, blow).1);
    assert_eq!(lines, ["refused: dodged", "1 physical", "1 physical"]);
}

#[test]
fn life_steal_heals_by_the_health_really_lost_and_carries_fractions() {
    let mut vampire = with_bases(&[("life_steal", 0.25)]);
    vampire.set_health(10);
    let mut target = with_bases(&[("experience_reward", 7.0)]);
    target.set_health(8);
    let spoils = [2, 2, 500].map(|amount| {
        let mut blow = hit(HitNumbers::of(amount));
        blow.arm(vampire.sheet());
        let result = target.resolve(&mut blow, None).unwrap().result;
        let spoils = vampire.take_spoils(&blow, &result);
        (spoils.healed, spoils.experience)
    });
    assert_eq!(spoils, [(0, 0), (1, 0), (1, 7)]);
}

#[test]
fn a_wound_is_never_more_than_wholly_regenable() {
    let regenable = [0.0, 0.5, 1.0].map(|extra| {
        let mut fighter = with_bases(&[("extra_regenable", extra)]);
        fighter.take(&HitNumbers::of(40), 0.0, None);
        fighter.health.regenable()
    });
    assert_eq!(regenable, [10, 30, 40]);
}

#[test]
fn a_push_fades_evenly_and_the_dead_go_after_their_time() {
    let mut fighter = fighter();
    fighter.knock_back = KnockBack::new([100.0, 0.0, 0.0], 0.5);
    fighter.free_after_death = 1.0;
    fighter.take(&HitNumbers::of(100), 0.0, None);
    let moments = [15, 44, 1].map(|ticks| {
        fighter.advance(ticks);
        (fighter.knock_back.velocity()[0], fighter.is_due_to_go(), fighter.is_busy())
    });
    assert_eq!(moments, [(50.0, false, true), (0.0, false, true), (0.0, true, false)]);
}

#[test]
fn a_line_says_when_the_least_or_the_cap_decided() {
    let mut target = with_bases(&[("armour", 9.0)]);
    target.health.damage_cap = 20;
    let lines =
        [4, 50].map(|amount| strike(&fighter(), &mut target, hit(HitNumbers::of(amount))).1);
    assert_eq!(
        lines,
        ["4 - 9 armour, at least 1 = 1 physical", "50 - 9 armour = 41 physical, held to 20"]
    );
}
