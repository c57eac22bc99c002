use super::*;
use Action::*;

fn verdict(winner: Boxer, method: Method) -> Option<Verdict> {
    Some(Verdict { winner, method })
}

fn floored() -> Bout {
    let mut bout = against(attacker(Attack { damage: 100, ..Attack::default() }));
    bout.board.stars = 3;
    bout.until(|board| board.phase == Phase::Count);
    bout
}

fn floor_opponent(bout: &mut Bout) {
    bout.until(|board| {
        board.phase == Phase::Fighting && board.opponent_pose != OpponentPose::Rising
    });
    bout.board.opponent_stamina = 1;
    bout.throw_and_recover(LeftPunch);
}

fn finish_round(bout: &mut Bout) {
    bout.until(|board| matches!(board.phase, Phase::Interval | Phase::Ended));
}

#[test]
fn three_rounds_of_a_real_minute_end_in_a_decision_on_points() {
    for (points, winner) in [(4999, Boxer::Opponent), (5000, Boxer::Player)] {
        let mut bout = against(dummy());
        bout.board.points = points;
        for round in 1..=3 {
            finish_round(&mut bout);
            assert_eq!(
                (bout.board.round, bout.board.clock_seconds, bout.ticks),
                (round, 180, 3600 * round)
            );
            bout.input(Input::NextRound);
        }
        assert_eq!(bout.verdict, verdict(winner, Method::Decision));
    }
}

#[test]
fn the_coach_gives_25_over_two_seconds_once_a_round() {
    let mut bout = against(dummy());
    bout.board.player_stamina = 40;
    finish_round(&mut bout);
    bout.wait(600);
    bout.input(Input::Press(Coach));
    bout.wait(60);
    assert_eq!(bout.board.player_stamina, 52);
    bout.wait(600);
    assert_eq!((bout.board.player_stamina, bout.is_busy()), (65, false));
}

#[test]
fn a_count_of_ten_is_a_knockout_and_stops_the_clock() {
    let mut bout = floored();
    let clock = bout.board.clock_seconds;
    bout.wait(599);
    assert_eq!((bout.board.count, bout.board.stars, bout.board.clock_seconds), (9, 0, clock));
    bout.wait(1);
    assert_eq!(bout.verdict, verdict(Boxer::Opponent, Method::Knockout));
    let mut bout = against(Profile { rise_counts: vec![10], ..dummy() });
    floor_opponent(&mut bout);
    finish_round(&mut bout);
    assert_eq!((bout.verdict, bout.board.points), (verdict(Boxer::Player, Method::Knockout), 1010));
}

#[test]
fn stamina_on_rising_depends_on_the_count() {
    for (count, stamina) in (1..).zip([25, 35, 50, 75, 75, 55, 45, 35, 25]) {
        let mut bout = floored();
        bout.wait(60 * count + 5);
        (0..8).for_each(|_| bout.tap(LeftPunch));
        assert_eq!((bout.board.phase, bout.board.player_stamina), (Phase::Fighting, stamina));
    }
}

#[test]
fn getting_up_takes_8_presses_then_12_and_the_third_knockdown_is_a_tko() {
    let mut bout = floored();
    for presses in [8, 12] {
        bout.wait(70);
        (1..presses).for_each(|_| bout.tap(LeftPunch));
        assert_eq!(bout.board.phase, Phase::Count);
        bout.tap(LeftPunch);
        assert_eq!(bout.board.phase, Phase::Fighting);
        bout.until(|board| board.player_pose == PlayerPose::Down);
    }
    assert_eq!(bout.verdict, verdict(Boxer::Opponent, Method::Technical));
}

#[test]
fn knockdowns_add_up_over_the_match_unless_counted_by_round() {
    for (by_round, expected) in [(false, verdict(Boxer::Player, Method::Technical)), (true, None)] {
        let mut bout = against(dummy());
        bout.rules.knockdowns_by_round = by_round;
        (0..2).for_each(|_| floor_opponent(&mut bout));
        finish_round(&mut bout);
        bout.input(Input::NextRound);
        floor_opponent(&mut bout);
        assert_eq!(bout.verdict, expected);
    }
}

#[test]
fn an_opponent_who_rises_on_one_falls_to_the_next_uppercut() {
    for (rise, stamina) in [(1, 0), (2, 17)] {
        let mut bout = against(Profile { rise_counts: vec![rise], ..dummy() });
        floor_opponent(&mut bout);
        bout.wait(200);
        bout.board.stars = 1;
        bout.throw_and_recover(Uppercut);
        assert_eq!(bout.board.opponent_stamina, stamina);
    }
}

#[test]
fn an_iron_chin_falls_only_to_an_uppercut() {
    let mut bout = against(Profile { falls_only_to_uppercuts: true, ..dummy() });
    floor_opponent(&mut bout);
    assert_eq!((bout.board.phase, bout.board.opponent_stamina), (Phase::Fighting, 1));
    bout.board.stars = 1;
    bout.throw_and_recover(Uppercut);
    assert_eq!(bout.board.phase, Phase::Count);
}

#[test]
fn a_press_in_a_rounds_last_ticks_does_not_reach_the_next() {
    for (late, first, pose) in [
        (Action::LeftPunch, Action::AimHigh, PlayerPose::Idle),
        (Action::Block, Action::Block, PlayerPose::Block),
    ] {
        let mut bout = against(dummy());
        bout.wait(3595);
        bout.tap(Action::DodgeLeft);
        bout.tap(late);
        bout.until(|board| board.phase == Phase::Interval);
        bout.input(Input::NextRound);
        bout.tap(first);
        bout.tick();
        assert_eq!(bout.board.player_pose, pose);
    }
}
