use super::*;
use crate::files;
use crate::kit::{Dice, Named};

fn random_profile(dice: &mut Dice) -> Profile {
    let attack = Attack {
        wind_up: dice.between(0.0, 1.0),
        damage: dice.whole(0, 30),
        hits: dice.whole(1, 3),
        block_damage: dice.whole(0, 3),
        interrupt: dice.pick(Interrupt::ALL),
        opening: dice.between(0.0, 2.0),
        opening_hits: dice.whole(0, 5),
        opens_when_blocked: dice.chance(0.5),
        hold: dice.pick(&[0.0, 0.5]),
        swing: dice.unit(),
        flash: dice.unit(),
        dodge_grace: dice.pick(&[0.0, 0.3]),
        secret_punch: dice.pick(SecretPunch::ALL),
        ..Attack::default()
    };
    let trick = Attack { name: "trick".into(), kind: dice.pick(AttackKind::ALL), ..attack.clone() };
    Profile {
        attacks: vec![attack.clone(), trick],
        side_dodges: dice.whole(0, 3),
        side_answers: vec!["trick".into()],
        side_pressure: dice.whole(0, 3),
        wrong_side_damage: dice.between(1.0, 3.0),
        beat_dodges: dice.whole(0, 3),
        rest: dice.between(0.0, 9.0),
        open_hit_chance: dice.unit(),
        counter_attacks: vec!["jab".into(), "trick".into()],
        counter_chance: dice.unit() / 4.0,
        rise_counts: vec![dice.whole(1, 10), dice.whole(1, 10)],
        damage_taken: dice.between(0.1, 1.5),
        points_target: dice.whole(0, 3000),
        ..attacker(attack)
    }
}

fn random_match(seed: i64) -> Bout {
    let mut dice = Dice::new(seed);
    let mut bout = Bout::new(Rules::default(), random_profile(&mut dice), seed);
    let keenness = dice.pick(&[0.02, 0.1, 0.5]);
    bout.start();
    for _ in 0..30_000 {
        if dice.chance(keenness) {
            let action = dice.pick(Action::ALL);
            bout.input(dice.pick(&[
                Input::Press(action),
                Input::Release(action),
                Input::NextRound,
            ]));
        }
        bout.tick();
        let board = bout.board;
        let staminas = [board.player_stamina, board.opponent_stamina];
        assert!(staminas.iter().all(|stamina| (0..=100).contains(stamina)), "seed {seed}");
        assert!(board.phase != Phase::Fighting || !staminas.contains(&0), "seed {seed}");
        assert!((0..=20).contains(&board.hearts) && (0..=3).contains(&board.stars), "seed {seed}");
        assert!(board.count <= 10 && board.clock_seconds <= 180 && board.round <= 3, "seed {seed}");
    }
    bout
}

#[test]
fn random_matches_stay_in_range_end_once_and_reach_all_six_endings() {
    let mut verdicts = Vec::new();
    for seed in 0..300 {
        let bout = random_match(seed);
        let scored: i64 = Feat::ALL.iter().map(|feat| bout.points_for(*feat)).sum();
        assert_eq!(scored, bout.board.points, "seed {seed}");
        let verdict = bout.verdict.unwrap_or_else(|| panic!("seed {seed} never ends"));
        let ending = bout.events.iter().position(|event| matches!(event, Event::Ended(_)));
        assert_eq!(ending, Some(bout.events.len() - 1), "seed {seed}");
        if !verdicts.contains(&verdict) {
            verdicts.push(verdict);
        }
    }
    assert_eq!(verdicts.len(), 6, "{verdicts:?}");
}

#[test]
fn a_stored_replay_gives_the_same_events() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("replay.json");
    for seed in (0..20).chain([i64::MIN, i64::MAX]) {
        let played = random_match(seed);
        files::save(&path, &Replay::of(&played, String::new())).unwrap();
        let replay = files::read::<Replay>(&path).unwrap().value;
        assert_eq!(replay.check_against(&played.profile), Ok(()));
        let (mut watched, mut playback) = replay.play(played.profile.clone());
        while playback.step(&mut watched) {}
        assert_eq!((watched.events, watched.board), (played.events, played.board));
    }
}

#[test]
fn a_replay_names_changed_opponent_data_but_not_changed_looks() {
    let played = random_match(1);
    let (replay, mut profile) = (Replay::of(&played, String::new()), played.profile);
    profile.attacks[0].looks.tell = "other".into();
    assert_eq!(replay.check_against(&profile), Ok(()));
    profile.attacks[0].damage += 1;
    assert!(
        replay.check_against(&profile).unwrap_err().to_string().contains("\"attacks\" has changed")
    );
}

#[test]
fn a_match_saved_at_any_moment_ends_as_the_original_does() {
    for seed in 0..40 {
        let whole = random_match(seed);
        let (mut original, mut rest) =
            Replay::of(&whole, String::new()).play(whole.profile.clone());
        for _ in 0..Dice::new(seed).whole(0, whole.ticks) {
            rest.step(&mut original);
        }
        let saved = crate::files::state::through_godot(&SavedMatch::of(&original, Pace::default()));
        let mut restored = saved.bout();
        while rest.step(&mut restored) {}
        assert_eq!(restored.board, whole.board, "seed {seed}");
        assert_eq!(restored.events, whole.events[original.events.len()..], "seed {seed}");
    }
}

#[test]
fn the_lab_flags_an_attack_that_is_too_fast_and_a_boxer_whom_mashing_beats() {
    let flags = |wind_up| Lab::speed_flags(&attacker(Attack { wind_up, ..Attack::default() }));
    assert!(flags(0.25)[0].contains("too fast for the expert"));
    assert!(flags(0.4)[0].contains("too fast for the novice"));
    assert!(flags(0.42).is_empty());
    let is_flagged = |open_hit_chance| {
        let attack = Attack { interrupt: Interrupt::Never, opening_hits: 0, ..Attack::default() };
        let boxer =
            Profile { open_hit_chance, guarded_hit_chance: open_hit_chance, ..attacker(attack) };
        let mut lab = Lab::new(Rules::default(), boxer, 20);
        assert!(lab.run(20));
        lab.lazy_flags().iter().any(|flag| flag.contains("Random presses"))
    };
    assert_eq!([1.0, 0.0].map(is_flagged), [true, false]);
}

#[test]
fn better_bots_win_more() {
    let hook = Attack {
        damage: 25,
        wind_up: 0.5,
        dodge_left: false,
        opening_hits: 3,
        ..Attack::default()
    };
    let profile = Profile {
        rest: 1.0,
        damage_taken: 0.6,
        ..attacker(Attack { interrupt: Interrupt::Never, ..hook })
    };
    let [novice, average, expert] = [Skill::Novice, Skill::Average, Skill::Expert].map(|skill| {
        let mut tally = Tally::default();
        (0..100).for_each(|seed| tally.add(&fight(&Rules::default(), &profile, skill, seed)));
        assert!(tally.damage[0] > 0);
        tally.win_rate()
    });
    assert!(novice < average && average < expert, "{novice} {average} {expert}");
}
