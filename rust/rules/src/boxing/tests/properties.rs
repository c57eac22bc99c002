use super::*;
use crate::dice::Dice;
use crate::files;
use crate::named::Named;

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
        ..Attack::default()
    };
    Profile {
        rest: dice.between(0.0, 9.0),
        open_hit_chance: dice.unit(),
        counter_attacks: vec!["jab".into()],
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
    profile.attacks[0].tell_pose = "other".into();
    assert_eq!(replay.check_against(&profile), Ok(()));
    profile.attacks[0].damage += 1;
    assert!(
        replay.check_against(&profile).unwrap_err().to_string().contains("\"attacks\" has changed")
    );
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
