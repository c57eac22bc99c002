use super::*;
use Action::*;

/// Its next side is never the one that the last 32 suggest.
const CONTRARY_ORDER: &str = "rlrrrlrrllrrrrllllrlrllrlllrrl";

/// He plans only `blow`, and has an answer to each side.
fn learner(blow: Attack) -> Profile {
    let side = Attack { damage: 1, ..steady() };
    let mut profile = attacker(Attack { damage: 1, ..blow });
    profile.attacks.push(Attack { name: "cross".into(), dodge_left: false, ..side.clone() });
    profile.attacks.push(Attack { name: "hook".into(), dodge_right: false, ..side });
    Profile { learns_patterns: true, side_answers: vec!["cross".into(), "hook".into()], ..profile }
}

/// Whether each of 90 blows lands on a player who dodges in that order.
fn blows_landed(profile: Profile, order: &str) -> Vec<bool> {
    let mut bout = against(profile);
    bout.rules.hearts_per_hit = 0;
    bout.rules.round_seconds = 6000;
    let sides = order.chars().map(|side| if side == 'l' { DodgeLeft } else { DodgeRight });
    let lands = |dodge| {
        let stamina = bout.board.player_stamina;
        bout.meet_attack(&[dodge]);
        bout.board.player_stamina < stamina
    };
    sides.cycle().take(90).map(lands).collect()
}

fn count(landed: &[bool]) -> usize {
    landed.iter().filter(|lands| **lands).count()
}

#[test]
fn a_boxer_who_learns_patterns_soon_catches_every_dodge_of_a_short_one() {
    for order in ["l", "lr", "llrr", "llllr", "lllrlrrr"] {
        assert_eq!(blows_landed(learner(steady()), order)[16..], [true; 74], "{order}");
        let heedless = Profile { learns_patterns: false, ..learner(steady()) };
        assert_eq!(count(&blows_landed(heedless, order)), 0, "{order}");
    }
}

#[test]
fn an_order_that_fools_his_guess_is_no_safer_than_a_coin() {
    for order in [CONTRARY_ORDER, "lllllrlllrrllrlrllrrrlrlrrlrrrrr"] {
        let landed = count(&blows_landed(learner(steady()), order));
        assert!(landed >= 30, "{order}: {landed}");
    }
}

#[test]
fn he_keeps_the_blow_with_his_secret_against_a_player_whom_he_cannot_read() {
    let secret = Attack { secret_punch: SecretPunch::Uppercut, ..steady() };
    assert_eq!(count(&blows_landed(learner(secret.clone()), CONTRARY_ORDER)), 0);
    assert_eq!(blows_landed(learner(secret), "lr")[16..], [true; 74]);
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
