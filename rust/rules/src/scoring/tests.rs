use super::*;
use crate::kit::{Difficulty, Named};

#[test]
fn the_score_has_eight_digits_and_stops() {
    let mut score = Score::default();
    assert_eq!(score.display(), "00000000");
    score.add(1250);
    assert_eq!(score.display(), "00001250");
    score.add(i64::MAX);
    assert_eq!(score.display(), "99999999");
}

#[test]
fn lives_start_by_difficulty_and_run_out() {
    let mut lives = Lives::default();
    for (&difficulty, expected) in Difficulty::ALL.iter().zip([4, 3, 2]) {
        lives.difficulty = difficulty;
        assert_eq!(lives.count(), expected);
    }
    assert_eq!([lives.lose(), lives.lose(), lives.lose()], [true, true, false]);
    assert_eq!((lives.collect_drop(), lives.count()), (0, 0));
}

#[test]
fn each_way_to_an_extra_life_has_its_switch() {
    for on in [true, false] {
        let mut lives = Lives::default();
        (lives.extra_by_score, lives.extra_by_levels, lives.extra_by_drop) = (on, on, on);
        let by_score = [49_999, 150_000, 10, 150_000].map(|score| lives.earn_points(score, score));
        let others = [lives.clear_level(), lives.clear_level(), lives.collect_drop()];
        let expected = if on { ([0, 3, 0, 0], [0, 1, 1]) } else { ([0; 4], [0; 3]) };
        assert_eq!((by_score, others), expected);
    }
}

#[test]
fn only_earned_points_bring_a_life() {
    let mut lives = Lives::default();
    assert_eq!(lives.earn_points(1, 120_001), 0);
    assert_eq!(lives.earn_points(30_000, 150_001), 1);
}

#[test]
fn a_combo_ends_two_seconds_after_its_last_hit() {
    let mut combo = Combo::default();
    combo.hit();
    combo.advance(119);
    combo.hit();
    combo.advance(119);
    assert_eq!(combo.state.combo, 2);
    combo.advance(1);
    assert_eq!((combo.state.combo, combo.state.heat), (0, 0.0));
}

#[test]
fn a_swap_between_hits_heats_faster_and_heat_stops_at_one() {
    let mut combo = Combo::default();
    combo.swap();
    combo.hit();
    assert_eq!(combo.state.heat, 0.05);
    combo.swap();
    combo.swap();
    combo.hit();
    assert_eq!(combo.boost(100), 125);
    (0..30).for_each(|_| combo.hit());
    assert_eq!((combo.state.heat, combo.boost(100)), (1.0, 200));
}
