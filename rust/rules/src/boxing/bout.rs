use super::habits::Habits;
use super::opponent::Opponent;
use super::player::Player;
use super::referee::Referee;
use super::{
    Action, Boxer, Event, Input, Method, OpponentPose, Phase, PlayerPose, Profile, Rules,
    TimedInput, Verdict,
};
use crate::kit::Dice;
use serde::{Deserialize, Serialize};
use std::collections::BTreeSet;

/// All that a player can see.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Board {
    pub phase: Phase,
    pub round: i64,
    pub clock_seconds: i64,
    pub hearts: i64,
    pub stars: i64,
    pub points: i64,
    pub player_stamina: i64,
    pub opponent_stamina: i64,
    pub count: i64,
    /// Presses still needed to get up.
    pub presses_left: i64,
    pub player_pose: PlayerPose,
    pub opponent_pose: OpponentPose,
    /// The attack that the tell or strike belongs to.
    pub attack: usize,
    /// The attack has flashed.
    pub imminent: bool,
    /// The tell has given way to the swing.
    #[serde(default)]
    pub swinging: bool,
}

/// One match. The files beside this one each hold one party's part of a tick.
#[derive(Clone, Debug)]
pub struct Bout {
    pub rules: Rules,
    pub profile: Profile,
    pub board: Board,
    pub verdict: Option<Verdict>,
    pub events: Vec<Event>,
    /// Every input so far.
    pub inputs: Vec<TimedInput>,
    /// Only ticks in which something can move are counted.
    pub ticks: i64,
    /// Those that he has wound up so far.
    pub attacks_met: BTreeSet<usize>,
    /// As in 0.1.0, for its replays: a move pressed in a round's last ticks is made in the next.
    pub(super) keeps_late_moves: bool,
    pub(super) dice: Dice,
    pub(super) player: Player,
    pub(super) opponent: Opponent,
    pub(super) habits: Habits,
    pub(super) referee: Referee,
}

impl Bout {
    pub fn new(rules: Rules, profile: Profile, seed: i64) -> Self {
        let board = Board {
            round: 1,
            hearts: rules.hearts,
            player_stamina: rules.stamina,
            opponent_stamina: rules.stamina,
            ..Board::default()
        };
        Self {
            opponent: Opponent::new(&profile),
            rules,
            profile,
            board,
            verdict: None,
            events: Vec::new(),
            inputs: Vec::new(),
            ticks: 0,
            attacks_met: BTreeSet::new(),
            habits: Habits::default(),
            keeps_late_moves: false,
            dice: Dice::new(seed),
            player: Player::default(),
            referee: Referee::default(),
        }
    }

    pub fn seed(&self) -> i64 {
        self.dice.seed()
    }

    pub fn start(&mut self) {
        if self.board.phase == Phase::Ready {
            self.begin_round();
        }
    }

    /// Whether a tick would change anything.
    pub fn is_busy(&self) -> bool {
        match self.board.phase {
            Phase::Fighting | Phase::Count => true,
            Phase::Interval => self.is_being_coached(),
            Phase::Ready | Phase::Ended => false,
        }
    }

    pub fn input(&mut self, input: Input) {
        if matches!(self.board.phase, Phase::Ready | Phase::Ended) {
            return;
        }
        self.inputs.push(TimedInput { tick: self.ticks, input });
        match input {
            Input::Press(action) => {
                self.player.held[action as usize] = true;
                match self.board.phase {
                    Phase::Fighting => self.attempt(action),
                    Phase::Count if action == Action::LeftPunch => self.struggle(),
                    _ => {}
                }
            }
            Input::Release(action) => self.player.held[action as usize] = false,
            Input::NextRound if self.board.phase == Phase::Interval => {
                self.board.round += 1;
                self.begin_round();
            }
            Input::NextRound => {}
            Input::Forfeit => self.end(Boxer::Opponent, Method::Technical),
        }
    }

    pub fn tick(&mut self) {
        if !self.is_busy() {
            return;
        }
        self.ticks += 1;
        match self.board.phase {
            Phase::Count => self.tick_count(),
            Phase::Interval => self.tick_coach(),
            _ => self.tick_fight(),
        }
    }

    fn tick_fight(&mut self) {
        self.tick_player();
        if self.board.phase == Phase::Fighting {
            self.tick_opponent();
        }
        if self.board.phase == Phase::Fighting {
            self.tick_clock();
        }
    }

    /// All damage passes here.
    pub(super) fn hurt(&mut self, boxer: Boxer, damage: i64) {
        let stamina = self.stamina_of(boxer);
        *stamina = (*stamina - damage).max(0);
        if *stamina == 0 {
            self.knock_down(boxer);
        }
    }

    pub(super) fn stamina_of(&mut self, boxer: Boxer) -> &mut i64 {
        match boxer {
            Boxer::Player => &mut self.board.player_stamina,
            Boxer::Opponent => &mut self.board.opponent_stamina,
        }
    }
}
