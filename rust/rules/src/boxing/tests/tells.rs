use super::*;
use crate::kit::ticks;
use Action::*;

fn charge() -> Attack {
    let sides = Attack { dodge_left: false, dodge_right: false, ..steady() };
    Attack { kind: AttackKind::Charge, duck: false, block: false, ..sides }
}

/// Makes each move that many ticks before the blow is due, and lets the wind-up end.
fn meet(attack: Attack, moves: &[(i64, Action)]) -> Bout {
    let mut bout = winding_up(attacker(attack.clone()));
    let due = bout.ticks + ticks(attack.wind_up);
    for &(before, action) in moves {
        bout.wait(due - before - bout.ticks);
        bout.input(Input::Press(action));
        if action != AimHigh {
            bout.input(Input::Release(action));
        }
    }
    bout.until(|board| board.opponent_pose != OpponentPose::Tell);
    bout
}

fn miss_in(bout: &Bout) -> Option<Miss> {
    bout.events.iter().find_map(|event| match event {
        Event::DefenceFailed { miss, .. } => Some(*miss),
        _ => None,
    })
}

#[test]
fn the_flash_comes_as_long_before_the_blow_as_the_attack_says() {
    for (flash, expected) in [(Attack::default().flash, 22), (0.7, 42), (0.0, 0)] {
        let mut bout = winding_up(attacker(Attack { flash, ..steady() }));
        let mut lit = 0;
        while bout.board.opponent_pose == OpponentPose::Tell {
            lit += i64::from(bout.board.imminent);
            bout.tick();
        }
        assert_eq!(lit, expected);
    }
}

#[test]
fn grace_stretches_a_dodge_and_no_further() {
    for (dodge_grace, earliest) in [(0.0, 25), (0.25, 40)] {
        let stamina = |before| {
            meet(Attack { dodge_grace, ..steady() }, &[(before, DodgeLeft)]).board.player_stamina
        };
        assert_eq!([stamina(earliest), stamina(earliest + 1)], [100, 90]);
    }
}

#[test]
fn a_failed_defence_says_why() {
    let hook = Attack { dodge_right: false, block: false, ..steady() };
    let sweep = Attack { dodge_left: false, ..hook.clone() };
    let table = [
        (&hook, vec![(10, DodgeLeft)], None),
        (&hook, vec![(40, DodgeLeft)], Some(Miss::TooEarly)),
        (&hook, vec![], Some(Miss::TooLate)),
        (&hook, vec![(10, DodgeRight)], Some(Miss::WrongWay)),
        (&hook, vec![(40, DodgeRight)], Some(Miss::WrongWay)),
        (&hook, vec![(5, Block)], Some(Miss::WrongWay)),
        (&sweep, vec![(5, Block)], Some(Miss::TooLate)),
        (&sweep, vec![(50, Block), (45, Block)], Some(Miss::TooEarly)),
    ];
    for (attack, moves, miss) in table {
        assert_eq!(miss_in(&meet(attack.clone(), &moves)), miss, "{moves:?}");
    }
}

#[test]
fn a_hold_varies_the_tell_and_never_the_swing() {
    let mut lengths = std::collections::BTreeSet::new();
    for seed in 0..30 {
        let held = Attack { hold: 1.0, swing: 0.5, ..steady() };
        let mut bout = Bout::new(Rules::default(), attacker(held), seed);
        bout.start();
        bout.until(|board| board.opponent_pose == OpponentPose::Tell);
        let told_at = bout.ticks;
        bout.until(|board| board.swinging);
        let swung_at = bout.ticks;
        bout.until(|board| board.opponent_pose == OpponentPose::Strike);
        assert_eq!(bout.ticks - swung_at, 30);
        assert!((90..=150).contains(&(bout.ticks - told_at)));
        lengths.insert(bout.ticks - told_at);
    }
    assert!(lengths.len() > 15);
}

#[test]
fn a_feint_hits_only_a_player_who_dodges_and_a_taunt_nobody() {
    let stamina = |kind, moves: &[(i64, Action)]| {
        meet(Attack { kind, ..steady() }, moves).board.player_stamina
    };
    assert_eq!(stamina(AttackKind::Feint, &[]), 100);
    assert_eq!(stamina(AttackKind::Feint, &[(60, Block)]), 100);
    assert_eq!(stamina(AttackKind::Feint, &[(60, DodgeLeft)]), 90);
    assert_eq!(stamina(AttackKind::Feint, &[(60, DodgeLeft), (40, DodgeRight)]), 90);
    assert_eq!(stamina(AttackKind::Taunt, &[(60, DodgeLeft)]), 100);
}

#[test]
fn one_timed_body_blow_stops_a_charge() {
    let stopped = meet(charge(), &[(15, LeftPunch)]);
    assert!(stopped.events.contains(&Event::ChargeStopped(0)));
    assert_eq!((stopped.board.player_stamina, stopped.board.stars), (100, 1));
    let table = [
        (vec![(40, LeftPunch)], Some(Miss::TooEarly)),
        (vec![(40, LeftPunch), (15, LeftPunch)], Some(Miss::TooEarly)),
        (vec![(89, LeftPunch), (15, LeftPunch)], None),
        (vec![(4, LeftPunch)], Some(Miss::TooLate)),
        (vec![(15, AimHigh), (15, LeftPunch)], Some(Miss::WrongWay)),
        (vec![(10, DodgeLeft)], Some(Miss::WrongWay)),
    ];
    for (moves, miss) in table {
        assert_eq!(miss_in(&meet(charge(), &moves)), miss, "{moves:?}");
    }
}

#[test]
fn only_the_secret_punch_in_its_window_floors_him() {
    let floors = |moves: &[(i64, Action)]| {
        let secret = Attack { secret_punch: SecretPunch::RightBody, ..steady() };
        meet(secret, moves).board.opponent_pose == OpponentPose::Down
    };
    assert!(floors(&[(12, RightPunch)]));
    assert!(!floors(&[(20, RightPunch)]));
    assert!(!floors(&[(10, LeftPunch)]));
    assert!(!floors(&[(40, RightPunch), (12, RightPunch)]));
}

#[test]
fn the_secret_punch_floors_him_as_often_as_his_limit_allows() {
    for (secret_limit, knockdowns) in [(0, 3), (1, 1), (2, 2)] {
        let secret = Attack { secret_punch: SecretPunch::RightBody, ..steady() };
        let mut bout = against(Profile { secret_limit, ..attacker(secret) });
        for _ in 0..3 {
            bout.until(|board| board.opponent_pose == OpponentPose::Tell);
            bout.wait(bout.opponent.ticks_left - 12);
            bout.tap(RightPunch);
            bout.until(|board| board.opponent_pose != OpponentPose::Tell);
        }
        assert_eq!(bout.referee.knockdowns[Boxer::Opponent as usize], knockdowns);
    }
}

#[test]
fn each_unfair_attack_is_named() {
    let secret = Attack { secret_punch: SecretPunch::Uppercut, ..steady() };
    let table = [
        (Attack { hold: 1.0, flash: 0.0, ..steady() }, "when the held attack"),
        (Attack { charge_window: 0.0, ..charge() }, "luck stops the charge"),
        (Attack { secret_window: 0.0, ..secret.clone() }, "luck finds the secret"),
        (Attack { secret_window: 2.0, ..secret }, "needs no timing"),
        (Attack { kind: AttackKind::Feint, ..steady() }, "tell the feint"),
    ];
    let plain = attacker(Attack { flash: 0.0, ..steady() });
    assert_eq!(plain.mistakes(), [""; 0]);
    for (attack, words) in table {
        let mut profile = plain.clone();
        profile.attacks.push(Attack { name: "new".into(), ..attack });
        let found = profile.mistakes();
        assert!(found.len() == 1 && found[0].contains(words), "{found:?}");
    }
    let found = Profile { side_pressure: 2, ..plain.clone() }.mistakes();
    assert!(found.len() == 2 && found[0].starts_with("Side Pressure is set"), "{found:?}");
    let found = Profile { side_dodges: 2, side_answers: vec!["kick".into()], ..plain }.mistakes();
    assert!(found[0].contains("\"kick\"") && found[1].contains("Dodge Left off"), "{found:?}");
}

#[test]
fn the_lab_flags_each_lazy_way_that_wins() {
    let flags = |attack| {
        let mut lab = Lab::new(Rules::default(), attacker(attack), 30);
        lab.run(30);
        lab.lazy_flags().join(" ")
    };
    let soft = flags(Attack { damage: 1, opening_hits: 9, opening: 2.0, ..steady() });
    assert!(["fixed rhythm", "left", "right", "ducking"].iter().all(|way| soft.contains(way)));
    let hook = flags(Attack { dodge_right: false, duck: false, damage: 40, ..steady() });
    assert!(hook.contains("dodging left") && !hook.contains("dodging right"), "{hook}");
}

#[test]
fn the_newer_bots_catch_up_in_a_run_that_was_stored_with_four() {
    let mut lab = Lab::new(Rules::default(), Profile::sparring_partner(), 3);
    lab.run(2);
    let mut stored = serde_json::to_value(&lab).unwrap();
    stored["tallies"].as_array_mut().unwrap().truncate(4);
    stored["version"] = 1.into();
    let mut old: Lab = crate::files::parse(stored.to_string().as_bytes()).unwrap().value;
    assert!(old.run(1));
    assert_eq!(old.tally(Skill::Insider).outcomes.len(), 3);
}

#[test]
fn a_forfeit_loses_and_replays() {
    let mut bout = against(dummy());
    bout.wait(40);
    bout.input(Input::Forfeit);
    assert_eq!(bout.verdict.map(|verdict| verdict.winner), Some(Boxer::Opponent));
    let stored = crate::files::state::through_godot(&Replay::of(&bout, String::new()));
    assert_eq!(stored.check_result(), Ok(()));
}

#[test]
fn a_player_who_keeps_the_pace_rises_with_the_most_stamina() {
    let mut bout = against(attacker(Attack { damage: 100, ..steady() }));
    bout.until(|board| board.phase == Phase::Count);
    while bout.board.phase == Phase::Count {
        bout.tick();
        if bout.get_up_progress() < bout.get_up_pace() {
            bout.tap(LeftPunch);
        }
    }
    assert_eq!(bout.board.player_stamina, 75);
}
