use super::{Ballistics, DuelState, Field, Landing, Landscape, Motion, Phase, Point, Shell, Shot};
use crate::kit::ticks;
use smart_default::SmartDefault;

#[derive(Clone, Debug, PartialEq)]
pub enum Event {
    RoundStarted,
    TurnStarted(usize),
    Fired {
        side: usize,
        shell: usize,
    },
    Split(Point),
    /// A shell began to roll or dig, or called bombs down.
    Touched {
        at: Point,
        motion: Motion,
    },
    Exploded {
        at: Point,
        radius: f64,
    },
    Fell {
        side: usize,
        distance: f64,
    },
    Damaged {
        side: usize,
        amount: i64,
        direct: bool,
    },
    Burned {
        side: usize,
        amount: i64,
        lit_by: usize,
    },
    Landed {
        side: usize,
        landing: Landing,
    },
    /// `None` when both tanks are wrecked.
    RoundEnded(Option<usize>),
    MatchEnded(usize),
}

/// It keeps no health. Its caller applies each [`Event::Damaged`], and says who is wrecked.
#[derive(Clone, Debug, SmartDefault)]
pub struct Duel {
    pub ballistics: Ballistics,
    #[default(60.0)]
    pub max_wind: f64,
    /// The most that the wind changes in a turn, in tenths of the strongest; 0 rolls it afresh.
    pub wind_drift: i64,
    #[default(420.0)]
    pub hill_height: f64,
    /// With none, rolling hills of `hill_height`.
    pub landscapes: Vec<Landscape>,
    pub fuel_per_turn: f64,
    /// 0 is no limit.
    pub fuel_per_round: f64,
    #[default(120.0)]
    pub drive_speed: f64,
    #[default(15.0)]
    pub safe_fall: f64,
    #[default(0.25)]
    pub fall_damage: f64,
    #[default(2)]
    pub rounds_to_win: i64,
    #[default(1.0)]
    pub settle_seconds: f64,
    /// What each tank has left, as its caller says before a tick. Damage beyond it earns nothing.
    #[default([i64::MAX; 2])]
    pub health: [i64; 2],
    pub state: DuelState,
    pub events: Vec<Event>,
}

impl Duel {
    pub fn field(&self) -> Field<'_> {
        let DuelState { ref terrain, tank_x, wind, carry, .. } = self.state;
        Field { ballistics: &self.ballistics, terrain, tank_x, wind, carry }
    }

    /// With as much of the wind as that shell feels.
    pub fn field_for(&self, shell: &Shell) -> Field<'_> {
        Field { wind: self.state.wind * shell.tricks.wind_share, ..self.field() }
    }

    pub fn start(&mut self) {
        self.start_on(None);
    }

    /// With that of its landscapes for the first round.
    pub fn start_on(&mut self, landscape: Option<usize>) {
        self.state.dice.reseed(self.state.dice.seed());
        self.state.round = 0;
        self.state.wins = [0; 2];
        self.state.dealt = [0; 2];
        self.state.shots = [0; 2];
        self.state.landscape = None;
        self.state.rounds_to_win = None;
        self.begin_round(landscape);
    }

    pub fn arm(&mut self, arsenal: Vec<Shell>) {
        self.state.shells = Self::offered(arsenal);
    }

    /// The last of the arsenal is the fallback. It stays if no other is unlimited, so that a tank can always fire.
    pub fn offered(mut arsenal: Vec<Shell>) -> Vec<Shell> {
        let fallback = arsenal.pop().unwrap_or_default();
        if arsenal.iter().all(|shell| shell.ammo > 0) {
            arsenal.push(Shell { ammo: 0, ..fallback });
        }
        arsenal
    }

    pub fn next_round(&mut self) {
        if self.state.phase == Phase::RoundOver {
            self.begin_round(None);
        }
    }

    pub fn rounds_needed(&self) -> i64 {
        self.state.rounds_to_win.unwrap_or(self.rounds_to_win)
    }

    pub fn is_busy(&self) -> bool {
        matches!(self.state.phase, Phase::Flying | Phase::Settling) || self.is_driving()
    }

    pub fn waits_for(&self, side: usize) -> bool {
        self.state.phase == Phase::Aiming && self.state.turn == side
    }

    pub fn shots_this_round(&self, side: usize) -> usize {
        self.state.fired[side].len()
    }

    /// `None` is unlimited.
    pub fn ammo(&self, side: usize, shell: usize) -> Option<i64> {
        let used = self.state.fired[side].iter().filter(|fired| **fired == shell).count() as i64;
        let issued = match (self.state.shells.get(shell), &self.state.stocks) {
            (None, _) => 0,
            (Some(Shell { ammo: 0, .. }), _) => return None,
            (Some(_), Some(stocks)) => stocks[side].get(shell).copied().unwrap_or(0),
            (Some(kind), None) => kind.ammo,
        };
        Some((issued - used).max(0))
    }

    /// 1000 for a round won, and 100 for each point of damage that an average shot dealt.
    pub fn score(&self, side: usize) -> i64 {
        self.state.wins[side] * 1000 + self.state.dealt[side] * 100 / self.state.shots[side].max(1)
    }

    pub fn fire(&mut self, shot: Shot) -> bool {
        let side = self.state.turn;
        if self.state.phase != Phase::Aiming || self.ammo(side, shot.shell) == Some(0) {
            return false;
        }
        self.state.loaded = self.state.shells[shot.shell].clone();
        self.state.fired[side].push(shot.shell);
        self.state.shots[side] += 1;
        self.state.aims[side] = shot;
        self.state.flights = vec![self.field().launch(side, shot)];
        self.state.traces[side].clear();
        self.state.landings[side] = None;
        self.state.drive_direction = 0;
        self.state.phase = Phase::Flying;
        self.events.push(Event::Fired { side, shell: shot.shell });
        true
    }

    pub fn tick(&mut self, wrecked: [bool; 2]) {
        match self.state.phase {
            Phase::Aiming => self.move_tank(),
            Phase::Flying => self.move_shells(),
            Phase::Settling if self.state.settle_ticks > 0 => self.state.settle_ticks -= 1,
            Phase::Settling => self.end_turn(wrecked),
            _ => {}
        }
    }

    fn begin_round(&mut self, landscape: Option<usize>) {
        self.state.round += 1;
        self.state.fired = Default::default();
        self.state.traces = Default::default();
        self.state.flights.clear();
        self.state.landings = [None; 2];
        self.state.fires.clear();
        self.state.stocks = None;
        self.state.reserves = (self.fuel_per_round > 0.0).then_some([self.fuel_per_round; 2]);
        self.state.drive_direction = 0;
        self.lay_out(landscape);
        self.events.push(Event::RoundStarted);
        self.begin_turn(usize::from(self.state.round % 2 == 0));
    }

    fn begin_turn(&mut self, side: usize) {
        self.change_wind();
        self.state.turn = side;
        self.refuel();
        self.state.phase = Phase::Aiming;
        self.events.push(Event::TurnStarted(side));
    }

    /// Once nothing is in flight.
    pub(super) fn settle(&mut self) {
        let side = self.state.turn;
        self.state.phase = Phase::Settling;
        self.state.settle_ticks = ticks(self.settle_seconds);
        if let Some(landing) = self.state.landings[side] {
            self.events.push(Event::Landed { side, landing });
        }
        self.burn();
    }

    fn end_turn(&mut self, wrecked: [bool; 2]) {
        let winner = match wrecked {
            [false, false] => return self.begin_turn(1 - self.state.turn),
            [false, true] => Some(0),
            [true, false] => Some(1),
            [true, true] => None,
        };
        self.state.phase = Phase::RoundOver;
        self.events.push(Event::RoundEnded(winner));
        if let Some(side) = winner {
            self.state.wins[side] += 1;
            if self.state.wins[side] >= self.rounds_needed() {
                self.state.phase = Phase::Ended;
                self.events.push(Event::MatchEnded(side));
            }
        }
    }
}
