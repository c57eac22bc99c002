use super::{Field, Flight, Point, Shot, Terrain, WIDTH};
use crate::dice::Dice;
use crate::named::named_enum;
use crate::time::ticks;

named_enum! {
    Phase {
        Ready = "ready", Aiming = "aiming", Flying = "flying", Settling = "settling",
        RoundOver = "round_over", Ended = "ended",
    }
}

#[derive(Clone, Debug)]
pub struct Shell {
    /// Of each fragment, on a direct hit.
    pub damage: i64,
    pub splash_radius: f64,
    pub crater_radius: f64,
    /// More than 1 splits it at its apex.
    pub fragments: i64,
    /// Sideways speed between neighbouring fragments.
    pub spread: f64,
    /// For each tank and round; 0 is unlimited.
    pub ammo: i64,
}

impl Default for Shell {
    fn default() -> Self {
        Self {
            damage: 35,
            splash_radius: 130.0,
            crater_radius: 50.0,
            fragments: 1,
            spread: 70.0,
            ammo: 0,
        }
    }
}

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

#[derive(Clone, Debug)]
pub struct Duel {
    pub field: Field,
    pub shells: Vec<Shell>,
    pub dice: Dice,
    pub max_wind: f64,
    pub hill_height: f64,
    pub safe_fall: f64,
    pub fall_damage: f64,
    pub rounds_to_win: i64,
    pub settle_seconds: f64,
    pub phase: Phase,
    pub round: i64,
    pub turn: usize,
    pub health: [i64; 2],
    pub wins: [i64; 2],
    pub flights: Vec<Flight>,
    /// The path of each side's last shot.
    pub traces: [Vec<Point>; 2],
    pub events: Vec<Event>,
    /// The shells that each side has fired this round.
    fired: [Vec<usize>; 2],
    dealt: [i64; 2],
    shots: [i64; 2],
    loaded: Shell,
    settle_ticks: i64,
}

impl Default for Duel {
    fn default() -> Self {
        Self {
            field: Field::default(),
            shells: vec![Shell::default()],
            dice: Dice::default(),
            max_wind: 60.0,
            hill_height: 420.0,
            safe_fall: 15.0,
            fall_damage: 0.25,
            rounds_to_win: 2,
            settle_seconds: 1.0,
            phase: Phase::Ready,
            round: 0,
            turn: 0,
            health: [100; 2],
            wins: [0; 2],
            flights: Vec::new(),
            traces: Default::default(),
            events: Vec::new(),
            fired: Default::default(),
            dealt: [0; 2],
            shots: [0; 2],
            loaded: Shell::default(),
            settle_ticks: 0,
        }
    }
}

impl Duel {
    pub fn start(&mut self) {
        self.dice.reseed(self.dice.seed());
        (self.round, self.wins, self.dealt, self.shots) = (0, [0; 2], [0; 2], [0; 2]);
        self.begin_round();
    }

    /// The fallback is added if none is unlimited, so that a tank can always fire.
    pub fn arm(&mut self, shells: Vec<Shell>, fallback: Shell) {
        self.shells = shells;
        if self.shells.iter().all(|shell| shell.ammo > 0) {
            self.shells.push(Shell { ammo: 0, ..fallback });
        }
    }

    pub fn next_round(&mut self) {
        if self.phase == Phase::RoundOver {
            self.begin_round();
        }
    }

    pub fn is_busy(&self) -> bool {
        matches!(self.phase, Phase::Flying | Phase::Settling)
    }

    pub fn shots_this_round(&self, side: usize) -> usize {
        self.fired[side].len()
    }

    /// `None` is unlimited.
    pub fn ammo(&self, side: usize, shell: usize) -> Option<i64> {
        let used = self.fired[side].iter().filter(|fired| **fired == shell).count() as i64;
        match self.shells.get(shell).map(|shell| shell.ammo) {
            Some(0) => None,
            stock => Some((stock.unwrap_or(0) - used).max(0)),
        }
    }

    /// 1000 for a round won, and 100 for each point of damage that an average shot dealt.
    pub fn score(&self, side: usize) -> i64 {
        self.wins[side] * 1000 + self.dealt[side] * 100 / self.shots[side].max(1)
    }

    pub fn fire(&mut self, shot: Shot) -> bool {
        let side = self.turn;
        if self.phase != Phase::Aiming || self.ammo(side, shot.shell) == Some(0) {
            return false;
        }
        self.loaded = self.shells[shot.shell].clone();
        self.fired[side].push(shot.shell);
        self.shots[side] += 1;
        self.flights = vec![self.field.launch(side, shot)];
        self.traces[side].clear();
        self.phase = Phase::Flying;
        self.events.push(Event::Fired { side, shell: shot.shell });
        true
    }

    pub fn tick(&mut self) {
        match self.phase {
            Phase::Flying => self.fly(),
            Phase::Settling if self.settle_ticks > 0 => self.settle_ticks -= 1,
            Phase::Settling => self.end_turn(),
            _ => {}
        }
    }

    fn begin_round(&mut self) {
        self.round += 1;
        self.health = [100; 2];
        (self.fired, self.traces, self.flights) = Default::default();
        self.raise_hills();
        self.events.push(Event::RoundStarted);
        self.begin_turn(usize::from(self.round % 2 == 0));
    }

    /// Lowers the hills until each tank can hit the other into the strongest wind.
    fn raise_hills(&mut self) {
        let field = &mut self.field;
        field.tank_x = [self.dice.between(180.0, 400.0), WIDTH - self.dice.between(180.0, 400.0)];
        for share in [1.0, 0.85, 0.7, 0.5, 0.25, 0.0] {
            field.terrain = Terrain::hills(&mut self.dice, self.hill_height * share);
            field.tank_x.into_iter().for_each(|x| field.terrain.level(x, 75.0));
            let reaches = |(side, wind)| {
                field.wind = wind;
                field.best_shot(side).1 == 0.0
            };
            let gale = self.max_wind;
            if [(0, -gale), (1, gale), (0, gale), (1, -gale)].into_iter().all(reaches) {
                break;
            }
        }
    }

    fn begin_turn(&mut self, side: usize) {
        let last = self.field.wind;
        // Tenths of the strongest wind, and never the same twice.
        let tenths = (-10..=10).map(|tenth| self.max_wind * f64::from(tenth) / 10.0);
        let mut winds: Vec<f64> = tenths.filter(|wind| *wind != last).collect();
        winds.resize(winds.len().max(1), 0.0);
        self.field.wind = self.dice.pick(&winds);
        (self.turn, self.phase) = (side, Phase::Aiming);
        self.events.push(Event::TurnStarted(side));
    }

    fn fly(&mut self) {
        for (index, mut flight) in std::mem::take(&mut self.flights).into_iter().enumerate() {
            let rising = flight.velocity[1] < 0.0;
            let struck = self.field.fly(&mut flight, self.field.ceiling());
            if index == 0 {
                self.traces[self.turn].push(flight.position);
            }
            if struck {
                self.explode(flight.position);
            } else if rising && flight.velocity[1] >= 0.0 && self.loaded.fragments > 1 {
                self.split(flight);
            } else {
                self.flights.push(flight);
            }
        }
        if self.flights.is_empty() {
            (self.phase, self.settle_ticks) = (Phase::Settling, ticks(self.settle_seconds));
        }
    }

    /// The middle fragment comes first: the trace follows it.
    fn split(&mut self, flight: Flight) {
        let Shell { fragments, spread, .. } = self.loaded;
        for fragment in (0..fragments).map(|index| (index + fragments / 2) % fragments) {
            let push = (fragment as f64 - (fragments - 1) as f64 / 2.0) * spread;
            let velocity = [flight.velocity[0] + push, flight.velocity[1]];
            self.flights.push(Flight { velocity, ..flight });
        }
        self.events.push(Event::Split(flight.position));
    }

    fn explode(&mut self, at: Point) {
        let Shell { damage, splash_radius, crater_radius, .. } = self.loaded;
        let before = [0, 1]
            .map(|side| (self.field.distance_to_tank(side, at), self.field.tank_foot(side)[1]));
        self.field.terrain.crater(at, crater_radius);
        self.events.push(Event::Exploded { at, radius: crater_radius });
        for (side, (gap, ground)) in before.into_iter().enumerate() {
            let splash = damage as f64 * (1.0 - gap / splash_radius).clamp(0.0, 1.0);
            let distance = self.field.tank_foot(side)[1] - ground;
            if distance > 0.0 {
                self.events.push(Event::Fell { side, distance });
            }
            let fall = (distance - self.safe_fall).max(0.0) * self.fall_damage;
            let amount = (splash + fall).round() as i64;
            if amount > 0 {
                self.health[side] = (self.health[side] - amount).max(0);
                self.dealt[self.turn] += if side == self.turn { 0 } else { amount };
                self.events.push(Event::Damaged { side, amount, direct: gap <= 0.0 });
            }
        }
    }

    fn end_turn(&mut self) {
        if self.health.iter().all(|health| *health > 0) {
            return self.begin_turn(1 - self.turn);
        }
        let winner = self.health.iter().position(|health| *health > 0);
        self.phase = Phase::RoundOver;
        self.events.push(Event::RoundEnded(winner));
        if let Some(side) = winner {
            self.wins[side] += 1;
            if self.wins[side] >= self.rounds_to_win {
                self.phase = Phase::Ended;
                self.events.push(Event::MatchEnded(side));
            }
        }
    }
}
