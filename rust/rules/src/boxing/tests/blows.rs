use super::*;
use Action::*;

#[test]
fn punches_land_on_their_tick_for_their_damage_and_points() {
    let table = [
        (LeftPunch, false, 7, 4, 10),
        (RightPunch, false, 9, 5, 10),
        (LeftPunch, true, 7, 5, 10),
        (RightPunch, true, 9, 6, 10),
        (Uppercut, false, 14, 18, 500),
    ];
    for (action, high, ticks, damage, points) in table {
        let mut bout = against(dummy());
        bout.board.stars = 1;
        bout.input(if high { Input::Press(AimHigh) } else { Input::Release(AimHigh) });
        bout.tap(action);
        assert_ne!(bout.board.player_pose, PlayerPose::Idle, "a press shows at once");
        bout.wait(ticks - 1);
        assert_eq!(bout.board.opponent_stamina, 100);
        bout.wait(1);
        assert_eq!((bout.board.opponent_stamina, bout.board.points), (100 - damage, points));
        assert_eq!(bout.board.stars, i64::from(action != Uppercut));
    }
}

#[test]
fn an_uppercut_needs_a_star() {
    let mut bout = against(dummy());
    bout.tap(Uppercut);
    assert_eq!(bout.board.player_pose, PlayerPose::Idle);
}

#[test]
fn a_press_a_few_ticks_early_is_kept_and_an_older_one_is_not() {
    for (early, stamina) in [(8, 91), (9, 96)] {
        let mut bout = against(dummy());
        bout.tap(LeftPunch);
        bout.wait(15 - early);
        bout.tap(RightPunch);
        bout.wait(60);
        assert_eq!(bout.board.opponent_stamina, stamina);
    }
}

#[test]
fn a_dodge_returns_by_itself_and_two_quick_blocks_duck() {
    let mut bout = against(dummy());
    bout.input(Input::Press(DodgeLeft));
    bout.wait(26);
    assert_eq!(bout.board.player_pose, PlayerPose::Idle);
    for (gap, pose) in [(15, PlayerPose::Duck), (16, PlayerPose::Block)] {
        bout.wait(60);
        bout.tap(Block);
        bout.wait(gap);
        bout.tap(Block);
        assert_eq!(bout.board.player_pose, pose);
    }
}

#[test]
fn only_the_listed_defences_work_and_a_hit_costs_three_hearts_and_a_star() {
    let hook = Attack { dodge_left: false, dodge_right: false, block: false, ..Attack::default() };
    let tries: [(&[Action], _); 4] = [
        (&[DodgeLeft], (90, 17, 1)),
        (&[DodgeRight], (90, 17, 1)),
        (&[Block], (90, 17, 1)),
        (&[Block, Block], (100, 20, 2)),
    ];
    for (moves, expected) in tries {
        let mut bout = against(attacker(hook.clone()));
        bout.board.stars = 2;
        bout.meet_attack(moves);
        assert_eq!((bout.board.player_stamina, bout.board.hearts, bout.board.stars), expected);
    }
}

#[test]
fn stopped_punches_tire_the_player_until_he_evades() {
    let mut bout = against(wall());
    (0..19).for_each(|_| bout.throw_and_recover(LeftPunch));
    assert_eq!(bout.board.hearts, 1);
    bout.tap(LeftPunch);
    bout.wait(7);
    assert_eq!((bout.board.hearts, bout.board.opponent_pose), (0, OpponentPose::Tell));
    bout.wait(8);
    bout.tap(LeftPunch);
    assert_eq!(bout.board.player_pose, PlayerPose::Tired);
    bout.meet_attack(&[Block]);
    assert_eq!(bout.board.hearts, 0);
    bout.meet_attack(&[DodgeRight]);
    assert_eq!(bout.board.hearts, 10);
}

#[test]
fn a_punch_away_from_the_guard_lands_more_often() {
    let landed = |high_guard_share| {
        let profile = Profile { high_guard_share, ..Profile::sparring_partner() };
        let lands = |seed: &i64| {
            let mut bout = Bout::new(Rules::default(), profile.clone(), *seed);
            bout.start();
            bout.throw_and_recover(LeftPunch);
            bout.board.points > 0
        };
        (0..100).filter(lands).count()
    };
    assert!(landed(1.0) > 65 && landed(0.0) < 20);
}

#[test]
fn the_quicker_the_counter_the_more_hits_and_only_a_quick_one_earns_a_star() {
    for (delay, hits, stars, points) in
        [(0, 4, 1, 140), (30, 3, 0, 30), (60, 1, 0, 10), (70, 0, 0, 0)]
    {
        let mut bout = against(attacker(Attack::default()));
        bout.meet_attack(&[DodgeLeft]);
        bout.until(|board| board.opponent_pose == OpponentPose::Startled);
        bout.wait(delay);
        (0..5).for_each(|_| bout.throw_and_recover(LeftPunch));
        let board = bout.board;
        assert_eq!(
            (board.opponent_stamina, board.stars, board.points),
            (100 - 4 * hits, stars, points)
        );
    }
}

#[test]
fn interrupting_wind_ups_earns_up_to_three_stars() {
    let mut bout = against(attacker(Attack::default()));
    for stars in [1, 2, 3, 3] {
        bout.until(|board| board.opponent_pose == OpponentPose::Tell);
        bout.throw_and_recover(LeftPunch);
        assert_eq!((bout.board.stars, bout.board.player_stamina), (stars, 100));
    }
}

#[test]
fn a_blocked_flurry_chips_and_leaves_him_tired() {
    let flurry = Attack { hits: 4, block_damage: 1, opens_when_blocked: true, ..Attack::default() };
    let mut bout = against(attacker(flurry));
    bout.input(Input::Press(Block));
    bout.until(|board| board.opponent_pose == OpponentPose::Tired);
    assert_eq!((bout.board.player_stamina, bout.board.hearts), (96, 20));
}

#[test]
fn a_counter_puncher_attacks_only_after_a_stopped_punch() {
    let counter_attacks = vec!["jab".into()];
    let mut bout = against(Profile { counter_attacks, counter_chance: 1.0, ..wall() });
    bout.wait(1000);
    assert_eq!(bout.board.player_stamina, 100);
    bout.throw_and_recover(LeftPunch);
    assert_eq!(bout.board.opponent_pose, OpponentPose::Tell);
}

#[test]
fn a_phase_changes_the_pace_when_its_time_comes() {
    let phases = vec![BoxerPhase { from_clock_seconds: 30, speed: 2.0, ..BoxerPhase::default() }];
    let mut bout = against(Profile { phases, ..attacker(Attack::default()) });
    for (clock, wind_up) in [(0, 42), (31, 21)] {
        bout.until(|board| {
            board.clock_seconds >= clock && board.opponent_pose != OpponentPose::Tell
        });
        bout.until(|board| board.opponent_pose == OpponentPose::Tell);
        let began = bout.ticks;
        bout.until(|board| board.opponent_pose == OpponentPose::Strike);
        assert_eq!(bout.ticks - began, wind_up);
    }
}

#[test]
fn mistakes_in_a_profile_are_named() {
    assert_eq!(Profile::sparring_partner().mistakes(), [""; 0]);
    let sure = Attack {
        dodge_left: false,
        dodge_right: false,
        duck: false,
        block: false,
        ..Attack::default()
    };
    let mut profile = attacker(sure);
    profile.patterns[0].steps = ["jab", "wait 0.5", "guard low", "hook"].map(String::from).to_vec();
    let mistakes = profile.mistakes();
    assert_eq!(mistakes.len(), 3);
    assert!(mistakes[0].starts_with("No defence avoids") && mistakes[1].contains("\"hook\""));
}

#[test]
fn headgear_halves_a_blow_and_replays() {
    let stamina_after_blow = |headgear| {
        let boxer = attacker(Attack { damage: 30, ..Attack::default() });
        let mut bout = Bout::new(Rules { headgear, ..Rules::default() }, boxer, 1);
        bout.start();
        bout.meet_attack(&[]);
        let saved = crate::files::state::through_godot(&SavedMatch::of(&bout, Pace::default()));
        saved.bout().board.player_stamina
    };
    assert_eq!([false, true].map(stamina_after_blow), [70, 85]);
}
