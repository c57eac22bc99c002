use super::*;
use crate::artillery::tests::duels::play_shot;
use crate::artillery::*;
use crate::files::Format;

const BOMB: usize = 1;
const KEPT: usize = 2;

struct Run {
    ladder: Ladder,
    duel: Duel,
}

impl Run {
    fn new() -> Self {
        let keeper = Rung { favourite: Some(KEPT), ammo: 3, home: Some(1), ..Rung::default() };
        let rungs = vec![Rung::default(), keeper];
        let pack = Pack { price: 50, count: 2 };
        let packs = vec![Pack::default(), pack, pack];
        let mut ladder = Ladder { rungs, packs, ..Ladder::default() };
        let mut duel = Duel { landscapes: vec![Landscape::default(); 4], ..Duel::default() };
        let plain = Shell { damage: 100, crater_radius: 0.0, ..Shell::default() };
        let limited = Shell { ammo: 2, ..plain.clone() };
        duel.arm(vec![plain, limited.clone(), limited, Shell::default()]);
        ladder.start();
        Self { ladder, duel }
    }

    /// The winner hits with his first shot, and the other fires wide.
    fn play_round(&mut self, winner: usize, shell: usize) {
        self.ladder.begin_round(&mut self.duel);
        if self.duel.state.turn != winner {
            play_shot(&mut self.duel, Shot { angle: -70.0, power: 30.0, shell: 0 });
        }
        let shot = self.duel.field().best_shot(winner).shot;
        play_shot(&mut self.duel, Shot { shell, ..shot });
        self.ladder.end_round(&self.duel, 0.5);
        assert_eq!(self.ladder.state.check(), Ok(()));
    }

    fn play_match(&mut self, winner: usize) {
        self.play_round(winner, 0);
        self.play_round(winner, 0);
    }
}

#[test]
fn a_round_pays_once_for_its_damage_and_its_win() {
    let mut run = Run::new();
    run.play_round(0, 0);
    run.ladder.end_round(&run.duel, 0.5);
    assert_eq!(run.ladder.state.coins, 70 + 40);
    let lines = [Line::Rounds, Line::Aim, Line::Health, Line::Rivals];
    assert_eq!(lines.map(|line| run.ladder.points(line)), [200, 1000, 150, 0]);
    run.play_round(1, 0);
    assert_eq!((run.ladder.state.earned, run.ladder.score()), (0, 1350));
}

#[test]
fn a_match_that_is_played_again_gives_its_points_back() {
    let mut run = Run::new();
    run.play_match(0);
    let before = run.ladder.score();
    for spares in [1, 0] {
        run.play_round(0, 0);
        run.play_match(1);
        assert_eq!((run.ladder.state.spares, run.ladder.score()), (spares, before));
    }
    run.play_round(0, 0);
    run.play_match(1);
    assert_eq!((run.ladder.state.phase, run.ladder.score()), (LadderPhase::Lost, before + 1350));
}

#[test]
fn shells_cost_coins_and_those_not_fired_are_kept() {
    let mut run = Run::new();
    assert!(!run.ladder.buy(BOMB));
    run.play_round(0, 0);
    assert_eq!(run.ladder.price(BOMB), Some(25), "the only one on sale is the bargain");
    assert!(run.ladder.buy(BOMB) && !run.ladder.buy(0) && !run.ladder.buy(KEPT));
    assert_eq!(run.ladder.state.coins, 85);
    run.play_round(0, BOMB);
    run.ladder.begin_round(&mut run.duel);
    assert_eq!([0, BOMB, KEPT].map(|shell| run.duel.ammo(0, shell)), [None, Some(1), Some(0)]);
    assert!(!run.ladder.buy(BOMB), "the shop is shut during a round");
}

#[test]
fn only_what_was_bought_since_the_shop_opened_is_put_back() {
    let mut run = Run::new();
    run.play_round(0, 0);
    run.ladder.buy(BOMB);
    run.play_round(1, 0);
    assert!(!run.ladder.put_back());
    assert!(run.ladder.buy(BOMB) && run.ladder.buy(BOMB) && run.ladder.put_back());
    assert_eq!((run.ladder.state.coins, run.ladder.stock(BOMB)), (85, 2));
    assert!(!run.ladder.put_back());
}

#[test]
fn a_rival_may_be_beaten_in_one_round_and_the_next_takes_two() {
    let mut run = Run::new();
    run.ladder.rungs[0].rounds_to_win = Some(1);
    let beaten = [(); 3].map(|()| {
        run.play_round(0, 0);
        run.ladder.state.rung
    });
    assert_eq!(beaten, [1, 1, 2]);
}

#[test]
fn a_rival_brings_his_home_and_his_favourite_which_then_goes_on_sale() {
    let mut run = Run::new();
    assert_eq!((run.ladder.keeper(KEPT), run.ladder.price(KEPT)), (Some(1), None));
    run.play_match(0);
    assert!(run.ladder.price(KEPT).is_some());
    run.ladder.begin_round(&mut run.duel);
    assert_eq!([BOMB, KEPT].map(|shell| run.duel.ammo(1, shell)), [Some(0), Some(3)]);
    assert_eq!((run.duel.state.landscape, run.duel.state.wins), (Some(1), [0, 0]));
}

#[test]
fn a_lost_match_costs_a_spare_tank_and_with_none_the_run() {
    let mut run = Run::new();
    let states = [(); 3].map(|()| {
        run.play_match(1);
        (run.ladder.state.phase, run.ladder.state.spares)
    });
    assert_eq!(states, [(LadderPhase::Shop, 1), (LadderPhase::Shop, 0), (LadderPhase::Lost, 0)]);
}

#[test]
fn the_last_rival_ends_the_run_and_spare_tanks_score() {
    let mut run = Run::new();
    for winner in [0, 1, 0] {
        run.play_match(winner);
    }
    assert_eq!((run.ladder.state.phase, run.ladder.rival()), (LadderPhase::Won, 1));
    assert_eq!([Line::Rivals, Line::Spares].map(|line| run.ladder.points(line)), [1200, 500]);
}

#[test]
fn one_seed_gives_a_rival_the_same_ground_whatever_came_before_but_a_rematch_another() {
    let ground_after = |winners: &[usize]| {
        let mut run = Run::new();
        winners.iter().for_each(|winner| run.play_round(*winner, 0));
        run.ladder.begin_round(&mut run.duel);
        (run.duel.state.terrain, run.duel.state.wind)
    };
    assert_eq!(ground_after(&[0, 0, 0]), ground_after(&[1, 1, 0, 1, 0, 1]));
    assert_ne!(ground_after(&[0, 0]), ground_after(&[0, 0, 1, 1]));
}
