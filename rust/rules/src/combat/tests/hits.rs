use super::*;

fn armoured(armour: i64) -> Fighter {
    let mut fighter = fighter();
    fighter.edit_defence(|defence| defence.armour = armour);
    fighter
}

#[test]
fn fifty_through_half_resistance_armour_five_and_a_shield_of_eight_takes_twelve() {
    let mut shield = pool(8.0);
    let result = armoured(5).take(&HitNumbers::of(50), 0.5, Some(&mut shield));
    assert_eq!((result.lost, shield.value()), (12, 0.0));
}

#[test]
fn resistance_and_statuses_are_rounded_down_once() {
    let mut fighter = fighter();
    let exposed = Status { damage_taken_factor: 2.0, ..status("exposed") };
    afflict(&mut fighter, exposed, None);
    let lost =
        [0.5, 1.0, 7.0, -1.0].map(|share| fighter.take(&HitNumbers::of(5), share, None).lost);
    assert_eq!(lost, [5, 0, 0, 20]);
}

#[test]
fn armour_leaves_one_of_a_hit_that_had_any_and_does_not_stop_a_lasting_one() {
    let lost = |hit, resistance| armoured(50).take(&hit, resistance, None).lost;
    assert_eq!(
        [lost(HitNumbers::of(9), 0.0), lost(HitNumbers::of(9), 1.0), lost(HitNumbers::of(0), 0.0)],
        [1, 0, 0]
    );
    assert_eq!(lost(HitNumbers::hazard(9), 0.0), 9);
}

#[test]
fn the_cap_comes_after_armour_and_before_the_shield() {
    let mut fighter = armoured(5);
    fighter.health.damage_cap = 20;
    assert_eq!(fighter.take(&HitNumbers::of(100), 0.0, Some(&mut pool(8.0))).lost, 12);
}

#[test]
fn only_a_hit_that_is_not_lasting_starts_invulnerability_also_on_a_shield() {
    let mut fighter = fighter();
    fighter.health.invulnerability = 0.5;
    fighter.take(&HitNumbers::hazard(40), 0.0, None);
    fighter.take(&HitNumbers::of(40), 1.0, None);
    assert_eq!((fighter.refuses(&HitNumbers::of(1), 0), fighter.health.regenable()), (None, 0));
    assert_eq!(fighter.take(&HitNumbers::of(40), 0.0, Some(&mut pool(50.0))).lost, 0);
    fighter.advance(29);
    assert_eq!(fighter.refuses(&HitNumbers::of(1), 0), Some(Refusal::Invulnerable));
    assert_eq!(fighter.refuses(&HitNumbers::hazard(1), 0), None);
    fighter.advance(1);
    assert_eq!(fighter.refuses(&HitNumbers::of(1), 0), None);
}

#[test]
fn a_team_refuses_harm_but_not_healing_or_friendly_fire() {
    let mut fighter = fighter();
    assert_eq!(fighter.refuses(&HitNumbers::of(1), 0), None);
    fighter.team = 2;
    let healing = HitNumbers { heals: true, ..HitNumbers::of(1) };
    let careless = HitNumbers { friendly_fire: true, ..HitNumbers::of(1) };
    let refusals = [HitNumbers::of(1), healing, careless].map(|hit| fighter.refuses(&hit, 2));
    assert_eq!(refusals, [Some(Refusal::Team), None, None]);
    assert_eq!(fighter.refuses(&HitNumbers::of(1), 1), None);
}

#[test]
fn the_unkillable_keep_one_health_and_the_unhealable_gain_none() {
    let mut fighter = fighter();
    let defence =
        Defence { killable: false, healable: false, health_per_second: 9.0, ..Defence::NONE };
    fighter.set_defence(Some(&Arc::new(defence)));
    let result = fighter.take(&HitNumbers::of(500), 0.0, None);
    assert_eq!((result.lost, result.killed), (99, false));
    assert_eq!([fighter.heal(5.0), fighter.win_back(5.0), fighter.advance(600).healed], [0; 3]);
}

#[test]
fn fractions_of_regeneration_add_up() {
    let mut fighter = fighter();
    fighter.edit_defence(|defence| defence.health_per_second = 0.1);
    fighter.take(&HitNumbers::of(2), 0.0, None);
    assert_eq!([599, 1, 600].map(|ticks| fighter.advance(ticks).healed), [0, 1, 1]);
    assert!(!fighter.is_busy());
}

#[test]
fn a_pause_in_regeneration_keeps_its_fraction_and_full_health_does_not() {
    let healed_after = |pause: fn(&mut Fighter)| {
        let mut fighter = fighter();
        fighter.edit_defence(|defence| defence.health_per_second = 1.0);
        fighter.take(&HitNumbers::of(5), 0.0, None);
        fighter.advance(59);
        pause(&mut fighter);
        fighter.settle();
        fighter.edit_defence(|defence| defence.health_per_second = 1.0);
        fighter.take(&HitNumbers::of(5), 0.0, None);
        fighter.advance(1).healed
    };
    assert_eq!(healed_after(|own| own.edit_defence(|defence| defence.health_per_second = 0.0)), 1);
    assert_eq!(healed_after(|own| _ = own.heal(5.0)), 0);
}

#[test]
fn a_small_hit_takes_one_but_for_immunity_or_a_factor_of_zero() {
    let lost = |factor, resistance| {
        fighter().take(&HitNumbers { amount: factor, ..HitNumbers::of(1) }, resistance, None).lost
    };
    assert_eq!([lost(1.0, 0.05), lost(0.5, 0.0), lost(0.01, 0.99)], [1; 3]);
    assert_eq!([lost(0.0, 0.0), lost(9.0, 1.0)], [0; 2]);
}

#[test]
fn a_filter_that_sees_whole_points_does_not_lose_the_fraction() {
    let filtered = |hit: HitNumbers, amount| hit.filtered(HitNumbers::of(amount)).amount;
    assert_eq!(
        [1, 2, 0].map(|amount| filtered(HitNumbers::exactly(0.25), amount)),
        [0.25, 0.5, 0.0]
    );
    assert_eq!(
        [7, 100].map(|amount| filtered(HitNumbers { amount: 7.5, ..HitNumbers::of(5) }, amount)),
        [7.5, 100.0]
    );
}

#[test]
fn fractions_of_stamina_add_up_and_none_is_had_for_nothing() {
    let mut fighter = fighter();
    (0..60).for_each(|_| fighter.change_stamina(-498.0 / 60.0));
    assert_eq!(fighter.stamina.value(), 2);
    assert_eq!((0..20).filter(|_| fighter.try_spend_stamina(0.25)).count(), 8);
    fighter.change_stamina(-0.25);
    assert!(!fighter.try_spend_stamina(0.25));
}

#[test]
fn a_hit_leaves_its_statuses_on_the_living_but_no_burn_on_the_immune() {
    let count_after = |amount, resistance| {
        let mut fighter = fighter();
        let mut hit = hit(HitNumbers::of(amount));
        let slow = Status { speed_factor: 0.5, ..status("slow") };
        hit.statuses =
            vec![Status { tick: Some(stored(HitNumbers::of(1))), ..status("burn") }, slow];
        fighter.resist(PHYSICAL, resistance);
        fighter.resolve(&mut hit, None).unwrap();
        fighter.statuses.all().len()
    };
    assert_eq!([count_after(5, 0.0), count_after(5, 1.0), count_after(500, 0.0)], [2, 1, 0]);
}
