use super::*;
use crate::kit::{Dice, Difficulty};
use std::collections::BTreeSet;

fn region(name: &str) -> Region {
    let rooms =
        |kind: &str, count| Vec::from_iter((0..count).map(|n| format!("{name} {kind} {n}")));
    Region {
        entrances: rooms("entrance", 1),
        fights: rooms("fight", 5),
        trials: rooms("trial", 3),
        rests: rooms("rest", 1),
        bosses: rooms("boss", 1),
        ..Region::default()
    }
}

fn started(seed: i64, regions: &[Region]) -> Run {
    let mut run = Run::default();
    run.state.dice.reseed(seed);
    run.start(regions).unwrap();
    run
}

fn route(seed: i64, choices: i64) -> Vec<String> {
    let regions = [region("wood"), region("cave")];
    let (mut run, mut player, mut rooms) = (started(seed, &regions), Dice::new(choices), vec![]);
    while run.is_playing() {
        rooms.push(run.room().to_owned());
        let doors = run.doors(&regions);
        let door = player.whole(0, doors.len().max(1) as i64 - 1) as usize;
        run.leave(door, &regions, 0);
        assert!(doors.is_empty() || run.state.kind == doors[door]);
    }
    assert_eq!(run.state.phase, Phase::Won);
    rooms
}

#[test]
fn a_route_follows_the_plan_and_repeats_no_room() {
    for seed in 0..200 {
        let rooms = route(seed, seed + 1);
        assert_eq!(BTreeSet::from_iter(&rooms).len(), 16);
        assert_eq!([&rooms[0], &rooms[7]], ["wood entrance 0", "wood boss 0"]);
        assert_eq!([&rooms[8], &rooms[15]], ["cave entrance 0", "cave boss 0"]);
    }
}

#[test]
fn the_seed_and_the_choices_decide_the_route() {
    assert_eq!(route(1, 1), route(1, 1));
    assert_ne!(route(1, 1), route(1, 2));
    assert!(BTreeSet::from_iter((0..50).map(|seed| route(seed, 1))).len() > 45);
}

#[test]
fn a_plan_is_read_as_people_type_it() {
    let plan = ["  Fight  OR elite\r", "", "rest"].map(String::from).into();
    let steps = Region { plan, ..region("wood") }.steps();
    assert_eq!(steps, Ok(vec![vec![RoomKind::Fight, RoomKind::Elite], vec![RoomKind::Rest]]));
}

#[test]
fn a_bad_plan_is_refused_with_its_cause() {
    for (line, cause) in [
        ("fihgt", "\"fihgt\", which is none of entrance, fight"),
        ("fight or elite or boss", "one kind of room, or two"),
        ("or", "one kind of room, or two"),
        ("rest", "needs a room for \"rest\""),
        (" ", "the plan is empty"),
    ] {
        let bad = Region { plan: vec![line.into()], rests: vec![String::new()], ..region("cave") };
        let mut run = Run::default();
        let error = run.start(&[region("wood"), bad]).unwrap_err();
        assert!(error.starts_with("in region 2") && error.contains(cause), "{error}");
        assert_eq!(run.state.phase, Phase::Ready);
    }
}

#[test]
fn a_win_scores_the_lives_and_the_time_left() {
    let regions = [Region { plan: vec!["boss".into()], ..region("wood") }];
    let mut run = started(1, &regions);
    run.pass(1100.0, 0, 100);
    run.leave(0, &regions, 2);
    let lines = [Line::Rooms, Line::Lives, Line::Time].map(|line| run.state.tally.of(line));
    assert_eq!((lines, run.state.tally.total()), ([2000, 20_000, 5000], 27_000));
    run.lose();
    assert_eq!(run.state.phase, Phase::Won);
}

#[test]
fn a_wound_waits_and_then_fades_however_time_is_cut_up() {
    for pieces in [1, 7, 300] {
        let mut run = Run::default();
        let left = (0..pieces).fold(1000, |left, _| run.pass(5.0 / f64::from(pieces), left, 5000));
        assert_eq!(left, 760);
        assert_eq!(run.pass(3.0, 900, 5000), 900, "a new wound waits anew");
        assert_eq!(run.pass(1e300, 900, 5000), 0);
    }
}

#[test]
fn monsters_grow_with_the_region_their_rank_and_the_difficulty() {
    let regions = [Region { monster_health: 2.0, monster_damage: 2.0, ..region("cave") }];
    let mut run = started(1, &regions);
    assert_eq!([false, true].map(|elite| run.monster_health(100, elite, &regions)), [200, 500]);
    assert_eq!([false, true].map(|elite| run.monster_damage(100, elite, &regions)), [200, 260]);
    run.difficulty = Difficulty::Easy;
    assert_eq!(run.monster_damage(100, false, &regions), 140);
}
