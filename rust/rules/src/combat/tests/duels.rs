use super::*;
use crate::combat::duel::{Attack, Contact, Duel, Duellist, Kill, Survival};
use crate::kit::Dice;

fn duel(attack: Attack<TestHost>) -> Duel<TestHost> {
    let duellist = || Duellist { stats: fighter(), shield: None };
    Duel { attack, attacker: duellist(), target: duellist(), shots: |(), _| Vec::new() }
}

fn every(seconds: f64, amount: i64) -> Duel<TestHost> {
    duel(Attack::every(seconds, hit(HitNumbers::of(amount))))
}

/// Hits, and seconds to a hundredth.
fn kill(duel: &Duel<TestHost>) -> (f64, f64) {
    let Kill { hits, seconds, .. } = duel.time_to_kill().unwrap();
    (hits, (seconds * 100.0).round() / 100.0)
}

#[test]
fn plain_hits_follow_from_health_and_armour() {
    let mut dice = Dice::new(1);
    for _ in 0..200 {
        let (amount, armour) = (dice.whole(1, 120), dice.whole(0, 30));
        let mut duel = every(0.5, amount);
        duel.target.stats.edit_defence(|defence| defence.armour = armour);
        let hits = (100.0 / (amount - armour).max(1) as f64).ceil();
        assert_eq!(kill(&duel), (hits, (hits - 1.0) * 0.5));
        assert!(!duel.time_to_kill().unwrap().is_mean);
    }
}

#[test]
fn a_cast_charges_and_haste_set_the_pace() {
    let mut duel = every(2.0, 25);
    duel.attack.ability.cast_seconds = 0.5;
    assert_eq!(kill(&duel), (4.0, 8.0));
    duel.attack.is_hastened = true;
    duel.attacker.stats = with_bases(&[("haste", 2.0)]);
    assert_eq!(kill(&duel), (4.0, 4.0));
    duel.attack.ability.max_charges = 4;
    assert_eq!(kill(&duel), (4.0, 1.0));
}

#[test]
fn a_price_waits_for_its_pool() {
    let mut duel = every(0.1, 25);
    duel.attack.ability.price.points = 50.0;
    duel.attack.pool = Some(pool(100.0));
    assert_eq!(duel.time_to_kill(), Err(Survival::CannotPay));
    duel.attack.pool.as_mut().unwrap().per_second = 10.0;
    assert_eq!(kill(&duel), (4.0, 10.0));
}

#[test]
fn a_burn_finishes_what_the_hit_began() {
    let mut duel = every(60.0, 10);
    let burn = Status { seconds: 9.0, tick: Some(stored(HitNumbers::of(30))), ..status("burn") };
    duel.attack.hits[0].statuses.push(burn);
    assert_eq!(kill(&duel), (1.0, 3.0));
}

#[test]
fn a_hitbox_waits_out_invulnerability_and_a_shield_takes_its_share() {
    let contact = Contact { hit: hit(HitNumbers::of(50)), repeat_seconds: 0.1 };
    let mut duel = duel(Attack::lasting(contact));
    duel.target.stats.health.invulnerability = 1.0;
    assert_eq!(kill(&duel), (2.0, 1.0));
    duel.target.shield = Some(pool(100.0));
    assert_eq!(kill(&duel), (4.0, 3.0));
}

#[test]
fn dice_give_a_mean_that_is_always_the_same() {
    let mut duel = every(1.0, 100);
    duel.target.stats = with_bases(&[("dodge_chance", 0.5)]);
    let kill = duel.time_to_kill().unwrap();
    assert!(kill.is_mean && (1.6..2.4).contains(&kill.hits), "{kill:?}");
    assert_eq!(duel.time_to_kill(), Ok(kill));
}

#[test]
fn one_who_lives_says_why() {
    let with = |edit: fn(&mut Duel<TestHost>)| {
        let mut duel = every(1.0, 10);
        edit(&mut duel);
        duel.time_to_kill().unwrap_err()
    };
    let friends = with(|duel| (duel.attacker.stats.team, duel.target.stats.team) = (1, 1));
    assert_eq!(friends, Survival::SameTeam);
    assert_eq!(with(|duel| duel.target.stats.resist(PHYSICAL, 1.0)), Survival::Unharmed);
    let thorny = with(|duel| duel.target.stats = with_bases(&[("thorns", 2.0)]));
    assert_eq!(thorny, Survival::AttackerDied);
    let healing = with(|duel| duel.target.stats = with_bases(&[("health_per_second", 10.0)]));
    assert_eq!(healing, Survival::Outlasted);
}
