use super::{Ballistics, DuelState, Field, Flight, Phase, Point, Shell, Shot, Terrain, WIDTH};
use crate::time::ticks;

#[derive(Clone, Debug, PartialEq)]
pub enum Event {
    RoundStarted,
    TurnStarted(usize),
    Fired {
        side: usize,
        shell: usize,
    },
    Split(Point),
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
    /// `None` when both tanks are wrecked.
    RoundEnded(Option<usize>),
    MatchEnded(usize),
}

/// It keeps no health. Its caller applies each [`Event::Damaged`], and says who is wrecked.
#[derive(Clone, Debug)]
pub struct Duel {
    pub ballistics: Ballistics,
    pub max_wind: f64,
    pub hill_height: f64,
    pub safe_fall: f64,
    pub fall_damage: f64,
    pub rounds_to_win: i64,
    pub settle_seconds: f64,
    pub state: DuelState,
    pub events: Vec<Event>,
}

impl Default for Duel {
    fn default() -> Self {
        Self {
            ballistics: Ballistics::default(),
            max_wind: 60.0,
            hill_height: 420.0,
            safe_fall: 15.0,
            fall_damage: 0.25,
            rounds_to_win: 2,
            settle_seconds: 1.0,
            state: DuelState::default(),
            events: Vec::new(),
        }
    }
}

impl Duel {
    pub fn field(&self) -> Field<'_> {
        let DuelState { ref terrain, tank_x, wind, .. } = self.state;
        Field { ballistics: &self.ballistics, terrain, tank_x, wind }
    }

    pub fn start(&mut self) {
        self.state.dice.reseed(self.state.dice.seed());
        self.state.round = 0;
        self.state.wins = [0; 2];
        self.state.dealt = [0; 2];
        self.state.shots = [0; 2];
        self.begin_round();
    }

    /// The fallback is added if none is unlimited, so that a tank can always fire.
    pub fn arm(&mut self, shells: Vec<Shell>, fallback: Shell) {
        self.state.shells = shells;
        if self.state.shells.iter().all(|shell| shell.ammo > 0) {
            self.state.shells.push(Shell { ammo: 0, ..fallback });
        }
    }

    pub fn next_round(&mut self) {
        if self.state.phase == Phase::RoundOver {
            self.begin_round();
        }
    }

    pub fn is_busy(&self) -> bool {
        matches!(self.state.phase, Phase::Flying | Phase::Settling)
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
        match self.state.shells.get(shell).map(|shell| shell.ammo) {
            Some(0) => None,
            stock => Some((stock.unwrap_or(0) - used).max(0)),
        }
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
        self.state.flights = vec![self.field().launch(side, shot)];
        self.state.traces[side].clear();
        self.state.phase = Phase::Flying;
        self.events.push(Event::Fired { side, shell: shot.shell });
        true
    }

    pub fn tick(&mut self, wrecked: [bool; 2]) {
        match self.state.phase {
            Phase::Flying => self.fly(),
            Phase::Settling if self.state.settle_ticks > 0 => self.state.settle_ticks -= 1,
            Phase::Settling => self.end_turn(wrecked),
            _ => {}
        }
    }

    fn begin_round(&mut self) {
        self.state.round += 1;
        self.state.fired = Default::default();
        self.state.traces = Default::default();
        self.state.flights.clear();
        self.raise_hills();
        self.events.push(Event::RoundStarted);
        self.begin_turn(usize::from(self.state.round % 2 == 0));
    }

    /// Lowers the hills until each tank can hit the other into the strongest wind.
    fn raise_hills(&mut self) {
        let left = self.state.dice.between(180.0, 400.0);
        let right = WIDTH - self.state.dice.between(180.0, 400.0);
        self.state.tank_x = [left, right];
        for share in [1.0, 0.85, 0.7, 0.5, 0.25, 0.0] {
            self.state.terrain = Terrain::hills(&mut self.state.dice, self.hill_height * share);
            self.state.terrain.level(left, 75.0);
            self.state.terrain.level(right, 75.0);
            if self.is_fair_in_a_gale() {
                break;
            }
        }
    }

    /// It leaves the last wind that it tried, which the first turn's will differ from. The same
    /// seed must keep giving the same winds.
    fn is_fair_in_a_gale(&mut self) -> bool {
        let gale = self.max_wind;
        for (side, wind) in [(0, -gale), (1, gale), (0, gale), (1, -gale)] {
            self.state.wind = wind;
            if self.field().best_shot(side).miss > 0.0 {
                return false;
            }
        }
        true
    }

    fn begin_turn(&mut self, side: usize) {
        let last = self.state.wind;
        // Tenths of the strongest wind, and never the same twice.
        let tenths = (-10..=10).map(|tenth| self.max_wind * f64::from(tenth) / 10.0);
        let mut winds: Vec<f64> = tenths.filter(|wind| *wind != last).collect();
        winds.resize(winds.len().max(1), 0.0);
        self.state.wind = self.state.dice.pick(&winds);
        self.state.turn = side;
        self.state.phase = Phase::Aiming;
        self.events.push(Event::TurnStarted(side));
    }

    fn fly(&mut self) {
        for (index, mut flight) in std::mem::take(&mut self.state.flights).into_iter().enumerate() {
            let rising = flight.velocity[1] < 0.0;
            let struck = self.field().fly(&mut flight, self.field().ceiling());
            if index == 0 {
                self.state.traces[self.state.turn].push(flight.position);
            }
            if struck {
                self.explode(flight.position);
            } else if rising && flight.velocity[1] >= 0.0 && self.state.loaded.fragments > 1 {
                self.split(flight);
            } else {
                self.state.flights.push(flight);
            }
        }
        if self.state.flights.is_empty() {
            self.state.phase = Phase::Settling;
            self.state.settle_ticks = ticks(self.settle_seconds);
        }
    }

    /// The middle fragment comes first: the trace follows it.
    fn split(&mut self, flight: Flight) {
        let Shell { fragments, spread, .. } = self.state.loaded;
        for fragment in (0..fragments).map(|index| (index + fragments / 2) % fragments) {
            let push = (fragment as f64 - (fragments - 1) as f64 / 2.0) * spread;
            let velocity = [flight.velocity[0] + push, flight.velocity[1]];
            self.state.flights.push(Flight { velocity, ..flight });
        }
        self.events.push(Event::Split(flight.position));
    }

    fn explode(&mut self, at: Point) {
        let Shell { damage, splash_radius, crater_radius, .. } = self.state.loaded;
        let gaps = [0, 1].map(|side| self.field().distance_to_tank(side, at));
        let grounds = [0, 1].map(|side| self.field().tank_foot(side)[1]);
        self.state.terrain.crater(at, crater_radius);
        self.events.push(Event::Exploded { at, radius: crater_radius });
        for side in 0..2 {
            let splash = damage as f64 * (1.0 - gaps[side] / splash_radius).clamp(0.0, 1.0);
            let distance = self.field().tank_foot(side)[1] - grounds[side];
            if distance > 0.0 {
                self.events.push(Event::Fell { side, distance });
            }
            let fall = (distance - self.safe_fall).max(0.0) * self.fall_damage;
            let amount = (splash + fall).round() as i64;
            if amount > 0 {
                self.state.dealt[self.state.turn] +=
                    if side == self.state.turn { 0 } else { amount };
                self.events.push(Event::Damaged { side, amount, direct: gaps[side] <= 0.0 });
            }
        }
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
            if self.state.wins[side] >= self.rounds_to_win {
                self.state.phase = Phase::Ended;
                self.events.push(Event::MatchEnded(side));
            }
        }
    }
}
