use super::{
    Fire, Flight, Landing, Landscape, Point, Progress, Shell, Shot, Terrain, Tricks, WIDTH, wind,
};
use crate::combat::HealthState;
use crate::files::content::{self, Places};
use crate::files::{Fault, Format, Migration, check_count, check_range, check_that};
use crate::kit::{Dice, Name, Stepper, named_enum};
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value, json};
use smart_default::SmartDefault;

named_enum! {
    Phase {
        Ready = "ready", Aiming = "aiming", Flying = "flying", Settling = "settling",
        RoundOver = "round_over", Ended = "ended",
    }
}

/// A pair has a value for each side, the left first.
#[derive(Clone, Debug, SmartDefault, Serialize, Deserialize)]
pub struct DuelState {
    #[default(Phase::Ready)]
    pub phase: Phase,
    pub round: i64,
    pub turn: usize,
    pub wins: [i64; 2],
    pub dice: Dice,
    pub terrain: Terrain,
    #[default([240.0, WIDTH - 240.0])]
    pub tank_x: [f64; 2],
    /// Sideways acceleration; positive blows right.
    pub wind: f64,
    /// As they were when the round began.
    #[default(vec![Shell::default()])]
    pub shells: Vec<Shell>,
    pub flights: Vec<Flight>,
    /// The path of each side's last shot.
    pub traces: [Vec<Point>; 2],
    /// The shells that each side has fired this round.
    pub(super) fired: [Vec<usize>; 2],
    pub(crate) dealt: [i64; 2],
    pub(super) shots: [i64; 2],
    pub(super) loaded: Shell,
    pub(super) settle_ticks: i64,
    pub part_tick: Stepper,
    /// This round's, of the duel's landscapes.
    pub landscape: Option<usize>,
    /// The strongest wind of this round, in tenths of the duel's.
    #[default(wind::TENTHS)]
    pub(super) wind_limit: i64,
    /// This round's landscape's.
    #[default(1.0)]
    pub carry: f64,
    /// How far the tank in turn can still drive.
    pub fuel: f64,
    pub drive_direction: i64,
    pub fires: Vec<Fire>,
    /// Where each side's last shot of this round first struck.
    pub landings: [Option<Landing>; 2],
    /// What each side brought to this round of each limited shell, in place of its `ammo`.
    pub(crate) stocks: Option<[Vec<i64>; 2]>,
    /// For this match, in place of the duel's.
    pub(crate) rounds_to_win: Option<i64>,
    /// How far each tank can still drive in this round, if that is limited.
    pub(super) reserves: Option<[f64; 2]>,
    /// Each side's last shot.
    #[default([Shot { angle: -45.0, power: 50.0, shell: 0 }; 2])]
    pub aims: [Shot; 2],
}

impl DuelState {
    pub const MAX_WIND: f64 = 500.0;

    pub(super) fn check(&self) -> Result<(), Fault> {
        check_count("round", self.round)?;
        check_range("turn", self.turn, 0, 1)?;
        check_range("wind", self.wind, -Self::MAX_WIND, Self::MAX_WIND)?;
        check_count("settle_ticks", self.settle_ticks)?;
        check_range("wind_limit", self.wind_limit, 0, wind::TENTHS)?;
        check_range("carry", self.carry, Landscape::MIN_CARRY, Landscape::MAX_CARRY)?;
        check_range("fuel", self.fuel, 0.0, WIDTH)?;
        check_range("drive_direction", self.drive_direction, -1, 1)?;
        check_range("rounds_to_win", self.rounds_to_win.unwrap_or(1), 1, 99)?;
        for reserve in self.reserves.iter().flatten() {
            check_range("reserves", *reserve, 0.0, 2.0 * WIDTH)?;
        }
        self.fires.iter().try_for_each(Fire::check)?;
        for count in self.stocks.iter().flatten().flatten() {
            check_range("stocks", *count, 0, Shell::MAX_AMMO)?;
        }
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
    /// Of the round's shells, and of the match's landscapes.
    pub shell_ids: Vec<Name>,
    pub landscape_ids: Vec<Name>,
}

impl DuelState {
    /// Takes today's shells. Each side keeps its stock of those that it had.
    pub fn rearrange_shells(&mut self, places: &Places, today: Vec<Shell>) {
        for fired in &mut self.fired {
            // A shot of one that is gone still counts as a shot.
            fired.iter_mut().for_each(|shell| *shell = places.today(*shell).unwrap_or(today.len()));
        }
        for stock in self.stocks.iter_mut().flatten() {
            *stock = places.rearrange(stock, |_| 0);
        }
        self.shells = today;
    }
}

/// Version 1 had plain shells, one landscape and no driving.
fn add_arsenal(state: &mut Map<String, Value>) {
    let Some(Value::Object(duel)) = state.get_mut("duel") else { return };
    let Value::Object(fresh) = json!(DuelState::default()) else { return };
    let added =
        ["landscape", "wind_limit", "fuel", "drive_direction", "fires", "landings", "stocks"];
    duel.extend(fresh.into_iter().filter(|(key, _)| added.contains(&key.as_str())));
    for (key, value) in duel {
        match (key.as_str(), value) {
            ("loaded", shell) => add_tricks(shell),
            ("shells", Value::Array(shells)) => shells.iter_mut().for_each(add_tricks),
            ("flights", Value::Array(flights)) => add_progress(flights),
            _ => {}
        }
    }
}

fn add_tricks(shell: &mut Value) {
    if let Value::Object(shell) = shell {
        shell.insert("tricks".into(), json!(Tricks::default()));
    }
}

fn add_progress(flights: &mut [Value]) {
    for (index, flight) in flights.iter_mut().filter_map(Value::as_object_mut).enumerate() {
        let progress = Progress { is_traced: index == 0, ..Progress::default() };
        flight.insert("progress".into(), json!(progress));
    }
}

/// Version 2 had one timer for both kinds of invulnerability.
fn add_grace(state: &mut Map<String, Value>) {
    if let Some(Value::Array(healths)) = state.get_mut("spare_health") {
        healths.iter_mut().for_each(HealthState::add_grace);
    }
}

/// Version 3 knew shells and landscapes by their places alone.
fn add_ids(state: &mut Map<String, Value>) {
    content::add_lists(state, &["shell_ids", "landscape_ids"]);
}

/// Version 4 had one length of match, fuel by the turn alone, one carry, and no note of a shot's aim.
fn add_limits(state: &mut Map<String, Value>) {
    if let Some(Value::Object(duel)) = state.get_mut("duel") {
        duel.insert("rounds_to_win".into(), Value::Null);
        duel.insert("reserves".into(), Value::Null);
        duel.insert("carry".into(), json!(1.0));
        duel.insert("aims".into(), json!(DuelState::default().aims));
    }
}

impl Format for MatchState {
    const MIGRATIONS: &[Migration] = &[add_arsenal, add_grace, add_ids, add_limits];

    fn check(&self) -> Result<(), Fault> {
        self.duel.check()?;
        self.spare_health.iter().try_for_each(HealthState::check)
    }
}
