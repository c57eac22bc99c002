use super::{Flight, Point, Shell, Terrain, WIDTH};
use crate::dice::Dice;
use crate::files::{Fault, Format, check_count, check_range, check_that};
use crate::named::named_enum;
use crate::stats::HealthState;
use crate::time::Stepper;
use serde::{Deserialize, Serialize};

named_enum! {
    Phase {
        Ready = "ready", Aiming = "aiming", Flying = "flying", Settling = "settling",
        RoundOver = "round_over", Ended = "ended",
    }
}

/// A pair has a value for each side, the left first.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct DuelState {
    pub phase: Phase,
    pub round: i64,
    pub turn: usize,
    pub wins: [i64; 2],
    pub dice: Dice,
    pub terrain: Terrain,
    pub tank_x: [f64; 2],
    /// Sideways acceleration; positive blows right.
    pub wind: f64,
    /// As they were when the round began.
    pub shells: Vec<Shell>,
    pub flights: Vec<Flight>,
    /// The path of each side's last shot.
    pub traces: [Vec<Point>; 2],
    /// The shells that each side has fired this round.
    pub(super) fired: [Vec<usize>; 2],
    pub(super) dealt: [i64; 2],
    pub(super) shots: [i64; 2],
    pub(super) loaded: Shell,
    pub(super) settle_ticks: i64,
    pub part_tick: Stepper,
}

impl Default for DuelState {
    fn default() -> Self {
        Self {
            phase: Phase::Ready,
            round: 0,
            turn: 0,
            wins: [0; 2],
            dice: Dice::default(),
            terrain: Terrain::default(),
            tank_x: [240.0, WIDTH - 240.0],
            wind: 0.0,
            shells: vec![Shell::default()],
            flights: Vec::new(),
            traces: Default::default(),
            fired: Default::default(),
            dealt: [0; 2],
            shots: [0; 2],
            loaded: Shell::default(),
            settle_ticks: 0,
            part_tick: Stepper::default(),
        }
    }
}

impl DuelState {
    pub const MAX_WIND: f64 = 500.0;

    fn check(&self) -> Result<(), Fault> {
        check_count("round", self.round)?;
        check_range("turn", self.turn, 0, 1)?;
        check_range("wind", self.wind, -Self::MAX_WIND, Self::MAX_WIND)?;
        check_count("settle_ticks", self.settle_ticks)?;
        for side in 0..2 {
            check_range("wins", self.wins[side], 0, self.round)?;
            check_count("dealt", self.dealt[side])?;
            check_count("shots", self.shots[side])?;
            check_range("tank_x", self.tank_x[side], 0.0, WIDTH)?;
        }
        let can_always_fire = self.shells.iter().any(|shell| shell.ammo == 0);
        check_that(can_always_fire, "shells", "none is unlimited")?;
        self.shells.iter().chain([&self.loaded]).try_for_each(Shell::check)?;
        let is_in_flight = self.phase == Phase::Flying;
        check_that(
            is_in_flight != self.flights.is_empty(),
            "flights",
            "they do not fit the phase",
        )?;
        self.flights.iter().try_for_each(Flight::check)?;
        self.terrain.check()
    }
}

#[derive(Serialize, Deserialize)]
pub struct MatchState {
    pub duel: DuelState,
    /// Of a tank with no stats of its own.
    pub spare_health: [HealthState; 2],
}

impl Format for MatchState {
    fn check(&self) -> Result<(), Fault> {
        self.duel.check()?;
        self.spare_health.iter().try_for_each(HealthState::check)
    }
}
