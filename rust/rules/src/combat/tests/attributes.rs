use super::*;

fn gauge(fighter: &Fighter) -> [i64; 2] {
    [fighter.health.value(), fighter.health.max()]
}

#[test]
fn attack_ten_with_five_twenty_and_thirty_percent_and_a_half_is_eleven_and_a_quarter() {
    let mut fighter = with_bases(&[("attack", 10.0)]);
    fighter.wear("sword", &[modifier("attack", 5.0, 20.0, 1.0)]);
    fighter.wear("rage", &[modifier("attack", 0.0, 30.0, 0.5)]);
    assert_eq!(fighter.value("attack"), 11.25);
    assert_eq!(
        fighter.explain(&Attribute::named("attack")),
        "attack: (10 + 5 sword) x (1 + 30% rage + 20% sword) x 0.5 rage = 11.25"
    );
}

#[test]
fn five_health_per_point_of_vitality_follows_the_modified_vitality() {
    let mut fighter = with_bases(&[("vitality", 4.0)]);
    fighter.wear("body", &[per("max_health", 5.0, "vitality")]);
    assert_eq!(gauge(&fighter), [120, 120]);
    fighter.wear("belt", &[adding("vitality", 2.0)]);
    assert_eq!(gauge(&fighter), [130, 130]);
}

#[test]
fn a_circle_is_refused_and_named() {
    let mut fighter = with_bases(&[("a", 1.0), ("b", 2.0), ("c", 3.0)]);
    fighter.wear("one", &[per("a", 1.0, "b"), per("b", 1.0, "c")]);
    let refusal = fighter.add_modifiers("two".into(), vec![per("c", 1.0, "a")]).unwrap_err();
    assert_eq!((refusal.to_string(), fighter.value("a")), ("a per b per c per a".into(), 6.0));
    assert_eq!(Circle::among([per("a", 1.0, "a")]).unwrap().to_string(), "a per a");
}

#[test]
fn a_circle_that_a_status_closes_counts_for_nothing_while_it_lasts() {
    let mut fighter = with_bases(&[("a", 1.0), ("b", 2.0)]);
    fighter.wear("one", &[per("a", 1.0, "b"), adding("a", 10.0)]);
    afflict(&mut fighter, Status { modifiers: vec![per("b", 1.0, "a")], ..status("loop") }, None);
    assert_eq!((fighter.value("a"), fighter.circle().is_some()), (11.0, true));
    live(&mut fighter, 180);
    assert_eq!((fighter.value("a"), fighter.circle()), (13.0, None));
}

#[test]
fn at_100_of_150_a_ring_comes_off_and_on_any_number_of_times() {
    let mut fighter = fighter();
    let ring = [adding("max_health", 50.0)];
    fighter.wear("ring", &ring);
    fighter.take(&HitNumbers::of(50), 0.0, None);
    for _ in 0..100 {
        fighter.remove_modifiers("ring");
        assert_eq!(gauge(&fighter), [66, 100]);
        fighter.wear("ring", &ring);
        assert_eq!((gauge(&fighter), fighter.health.regenable()), ([100, 150], 12));
    }
}

#[test]
fn no_modifier_kills_or_revives() {
    let mut fighter = fighter();
    fighter.set_health(1);
    fighter.wear("curse", &[modifier("max_health", 0.0, -500.0, 1.0)]);
    assert_eq!(gauge(&fighter), [1, 1]);
    fighter.remove_modifiers("curse");
    assert_eq!(gauge(&fighter), [1, 100]);
    fighter.set_health(0);
    fighter.wear("ring", &[adding("max_health", 50.0)]);
    assert_eq!(gauge(&fighter), [0, 150]);
}

#[test]
fn an_assigned_maximum_reads_back_as_assigned() {
    let mut fighter = fighter();
    fighter.wear("ring", &[modifier("max_health", 7.0, 15.0, 1.1)]);
    for max in (1..2000).chain([999_999_999]) {
        fighter.set_max_health(max);
        assert_eq!(gauge(&fighter), [max, max]);
    }
}

#[test]
fn chances_factors_armour_and_maxima_stay_in_their_ranges() {
    let names = ["dodge_chance", "resistance.fire", "speed", "armour", "max_stamina", "luck"];
    let values = |add| {
        let mut fighter = fighter();
        fighter.wear("odd", &names.map(|name| adding(name, add)));
        names.map(|name| fighter.value(name))
    };
    assert_eq!(values(-999.0), [0.0, -100.0, 0.0, 0.0, 1.0, -999.0]);
    assert_eq!(values(2.0), [1.0, 1.0, 3.0, 2.0, 502.0, 2.0]);
}

#[test]
fn a_creature_with_no_modifier_holds_nothing_for_them() {
    let mut fighter = fighter();
    fighter.edit_defence(|defence| defence.armour = 3);
    afflict(&mut fighter, status("burn"), Some(HitNumbers::hazard(1)));
    fighter.set_max_health(200);
    assert!(fighter.attributes.is_none());
    fighter.wear("ring", &[adding("max_health", 50.0)]);
    assert!(fighter.attributes.is_some());
    fighter.remove_modifiers("ring");
    assert!(fighter.attributes.is_none());
}

#[test]
fn a_replicas_maximum_is_as_it_is_told_whichever_comes_first() {
    let vigour = Status { modifiers: vec![adding("max_health", 50.0)], ..status("vigour") };
    for status_first in [true, false] {
        let mut replica = fighter();
        replica.is_replica = true;
        for is_status in [status_first, !status_first] {
            match is_status {
                true => afflict(&mut replica, vigour.clone(), None),
                false => replica.set_max_health(150),
            }
        }
        assert_eq!((replica.health.max(), replica.base(&BuiltIn::MaxHealth.into())), (150, 100.0));
    }
}

#[test]
fn a_state_keeps_an_attribute_that_was_designed_after_it_and_drops_one_that_play_added() {
    let state = with_bases(&[("attack", 12.0)]).saved();
    let mut fighter = with_bases(&[("attack", 10.0), ("luck", 3.0)]);
    fighter.set_base(Attribute::named("fame"), 9.0);
    fighter.load(&state);
    assert_eq!(["attack", "luck", "fame"].map(|name| fighter.value(name)), [12.0, 3.0, 0.0]);
}

#[test]
fn a_replica_keeps_a_base_that_fits_its_maximum() {
    let mut fighter = fighter();
    fighter.wear("ring", &[modifier("max_health", 0.0, 0.5, 1.0)]);
    fighter.is_replica = true;
    fighter.load(&fighter.saved());
    assert_eq!(fighter.base(&BuiltIn::MaxHealth.into()), 100.0);
}

#[test]
fn a_replica_keeps_its_saved_bases_if_its_gear_is_loaded_later() {
    let modifiers = ["max_health", "max_stamina"].map(|name| modifier(name, 0.0, 0.0, 0.0625));
    let curse = || vec![Grant { modifiers: modifiers.to_vec(), ..Grant::default() }];
    let mut original = fighter();
    original.set_max_health(68);
    original.set_max_stamina(69);
    original.set_grants(1, curse());
    original.is_replica = true;
    let mut twin = fighter();
    twin.is_replica = true;
    twin.load(&original.saved());
    twin.set_grants(1, curse());
    let bases = |replica: &Fighter| Vec::from_iter(replica.all_bases().map(|(_, base)| base));
    assert_eq!(bases(&twin), [68.0, 69.0]);

    for replica in [&mut original, &mut twin] {
        replica.set_grants(1, Vec::new());
        replica.set_grants(1, curse());
    }
    assert_eq!(bases(&twin), bases(&original));
}

#[test]
fn a_replica_takes_a_whole_base_if_one_fits() {
    for (factor, max, base) in [(3.19, 226, 71.0), (1.2, 82, 69.0)] {
        let mut replica = fighter();
        replica.is_replica = true;
        replica.wear("ring", &[modifier("max_health", 0.0, 0.0, factor)]);
        replica.set_max_health(max);
        assert_eq!(replica.base(&BuiltIn::MaxHealth.into()), base);
    }
}
