use super::*;
use Action::*;

const PLANNED: usize = 0;
const CROSS: usize = 1;

/// He plans a cross and then only `blow`, and has an answer to each side.
fn presser(blow: Attack, side_pressure: i64) -> Bout {
    let side = Attack { damage: 1, ..steady() };
    let mut profile = attacker(Attack { damage: 1, ..blow });
    profile.attacks.push(Attack { name: "cross".into(), dodge_left: false, ..side.clone() });
    profile.attacks.push(Attack { name: "hook".into(), dodge_right: false, ..side });
    let side_answers = vec!["cross".into(), "hook".into()];
    let mut bout = against(Profile { side_pressure, side_answers, ..profile });
    bout.rules.hearts_per_hit = 0;
    bout.rules.round_seconds = 6000;
    bout.wind_up(CROSS);
    bout
}

/// Reads the next attack, dodges it rightly or wrongly, and returns it.
fn answer(bout: &mut Bout, is_right: bool) -> usize {
    bout.until(|board| board.opponent_pose == OpponentPose::Tell);
    let attack = bout.board.attack;
    let goes_right = (attack == CROSS) == is_right;
    bout.meet_attack(&[if goes_right { DodgeRight } else { DodgeLeft }]);
    attack
}

#[test]
fn a_dodge_to_the_wrong_side_brings_side_answers_until_enough_are_right_in_a_row() {
    let pressed = |side_pressure, answers: &str| {
        let mut bout = presser(steady(), side_pressure);
        let thrown = answers.chars().map(|mark| answer(&mut bout, mark == '+'));
        thrown.skip(1).filter(|attack| *attack != PLANNED).count()
    };
    assert_eq!(pressed(3, "++++++++"), 0);
    assert_eq!(pressed(3, "-+++++++"), 3);
    assert_eq!(pressed(3, "-++-++++"), 6);
    assert_eq!(pressed(0, "-+++++++"), 0);
}

#[test]
fn pressure_also_ends_if_his_answer_must_be_ducked() {
    let mut bout = presser(steady(), 2);
    let sweep = Attack { name: "sweep".into(), dodge_left: false, dodge_right: false, ..steady() };
    bout.profile.attacks.push(sweep);
    bout.profile.side_answers = vec!["sweep".into()];
    answer(&mut bout, false);
    let thrown = [(); 3].map(|()| {
        bout.meet_attack(&[Block, Block]);
        bout.board.attack
    });
    assert_eq!(thrown, [3, 3, PLANNED]);
}

#[test]
fn no_order_of_dodges_is_safe_under_pressure() {
    for order in ["l", "r", "lr", "llrr", "lllrlrrr", "rlrrrlrrllrrrrllllrlrllrlllrrl"] {
        let mut bout = presser(steady(), 99);
        answer(&mut bout, false);
        for side in order.chars().cycle().take(80) {
            bout.meet_attack(&[if side == 'l' { DodgeLeft } else { DodgeRight }]);
        }
        let landed = 99 - bout.board.player_stamina;
        assert!((28..=52).contains(&landed), "{order}: {landed}");
    }
}

#[test]
fn pressure_replaces_a_charge_but_no_bluff() {
    let is_kept = |kind| {
        let mut bout = presser(Attack { kind, ..steady() }, 3);
        answer(&mut bout, false);
        bout.until(|board| board.opponent_pose == OpponentPose::Tell);
        bout.board.attack == PLANNED
    };
    let kinds = [AttackKind::Charge, AttackKind::Feint, AttackKind::Taunt];
    assert_eq!(kinds.map(is_kept), [false, true, true]);
}

#[test]
fn a_tired_player_must_read_the_side_of_a_boxer_who_presses() {
    for side_pressure in [0, 3] {
        let mut bout = presser(steady(), side_pressure);
        answer(&mut bout, true);
        bout.board.hearts = 0;
        assert_eq!(answer(&mut bout, true) == PLANNED, side_pressure == 0);
    }
}

#[test]
fn only_a_dodge_to_the_wrong_side_adds_damage() {
    let damage = |attack, moves: &[Action]| {
        let mut bout = against(Profile { wrong_side_damage: 1.5, ..attacker(attack) });
        bout.meet_attack(moves);
        100 - bout.board.player_stamina
    };
    let hook = Attack { dodge_right: false, duck: false, ..steady() };
    let moves: [&[Action]; 4] = [&[DodgeLeft], &[DodgeRight], &[], &[Block, Block]];
    assert_eq!(moves.map(|moves| damage(hook.clone(), moves)), [0, 15, 10, 10]);
    assert_eq!(damage(Attack { dodge_left: false, ..hook }, &[DodgeRight]), 10);
}

#[test]
fn a_favourite_side_draws_the_answer_until_the_player_changes() {
    let mut profile = attacker(steady());
    profile.attacks.push(Attack { name: "cross".into(), dodge_left: false, ..steady() });
    let mut bout =
        against(Profile { side_dodges: 2, side_answers: vec!["cross".into()], ..profile });
    let thrown = [DodgeLeft, DodgeLeft, DodgeLeft, DodgeRight, DodgeRight].map(|dodge| {
        bout.meet_attack(&[dodge]);
        bout.board.attack
    });
    assert_eq!(thrown, [0, 0, 1, 1, 0]);
    assert!(bout.events.contains(&Event::HabitPunished(Habit::Side)));
}

#[test]
fn endless_dodging_is_safe_only_from_a_boxer_who_ignores_the_beat() {
    let is_hit = |beat_dodges| {
        let mut bout = against(Profile { beat_dodges, ..attacker(steady()) });
        for _ in 0..600 {
            bout.tap(DodgeLeft);
            bout.tick();
        }
        bout.board.player_stamina < 100
    };
    assert_eq!([0, 3].map(is_hit), [false, true]);
}

#[test]
fn honest_mistakes_are_no_beat() {
    let busy = Profile { beat_dodges: 1, rest: 0.0, ..attacker(steady()) };
    let mut bout = winding_up(busy);
    for _ in 0..3 {
        bout.tap(DodgeLeft);
        bout.until(|board| board.opponent_pose == OpponentPose::Strike);
        bout.until(|board| board.opponent_pose == OpponentPose::Tell);
    }
    bout.meet_attack(&[DodgeLeft]);
    assert_eq!(bout.board.player_stamina, 70);
}
