//! The computer player. It has only a person's controls: it holds and lets go.

use super::habit::Memory;
use super::{Barrel, Duel, Meter, Shot, Style};
use crate::files::{Fault, Format, Migration, check_range};
use crate::kit::{Dice, Difficulty, Name, Stepper, TICK, ticks};
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value, json};
use smart_default::SmartDefault;

/// With a meter or a barrel too slow to get there, it fires after this long all the same.
const MAX_AIMING_SECONDS: f64 = 60.0;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
struct Controls {
    power: i64,
    turn: i64,
    precise: bool,
}

impl Controls {
    fn hold(self, meter: &mut Meter, barrel: &mut Barrel) {
        meter.set_direction(self.power);
        barrel.state.direction = self.turn;
        barrel.state.precise = self.precise;
    }
}

#[derive(Clone, Debug, SmartDefault)]
pub struct Gunner {
    #[default(Difficulty::Normal)]
    pub level: Difficulty,
    /// The most that a round's first shot is off in power, on easy, normal and hard.
    #[default([20.0, 10.0, 3.5])]
    pub power_error: [f64; 3],
    #[default(0.6)]
    pub thinking_seconds: f64,
    pub style: Style,
    pub state: GunnerState,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct GunnerState {
    pub dice: Dice,
    pub turn: Option<Turn>,
    pub part_tick: Stepper,
    pub(super) memory: Memory,
    /// Of the shell of its turn.
    pub shell_id: Option<Name>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Turn {
    pub side: usize,
    pub wanted: Shot,
    /// The way that it has yet to set off in, or 0.
    pub drive: i64,
    pub thinking_ticks: i64,
    pub aiming_ticks: i64,
    /// From its first touch, the meter and the barrel move only in its ticks.
    pub has_controls: bool,
}

fn add_habits(state: &mut Map<String, Value>) {
    state.insert("memory".into(), json!(Memory::default()));
    if let Some(Value::Object(turn)) = state.get_mut("turn") {
        turn.insert("drive".into(), json!(0));
    }
}

/// Version 2 knew its shell by its place alone.
fn add_shell_id(_: &mut Map<String, Value>) {}

/// Version 3 remembered only its last shot.
fn add_marks(state: &mut Map<String, Value>) {
    if let Some(Value::Object(memory)) = state.get_mut("memory") {
        memory.insert("earlier".into(), json!([]));
    }
}

impl Format for GunnerState {
    const MIGRATIONS: &[Migration] = &[add_habits, add_shell_id, add_marks];

    fn check(&self) -> Result<(), Fault> {
        self.memory.check()?;
        let Some(turn) = &self.turn else { return Ok(()) };
        check_range("side", turn.side, 0, 1)?;
        check_range("drive", turn.drive, -1, 1)?;
        check_range("angle", turn.wanted.angle, Barrel::STEEPEST, 0.0)?;
        check_range("power", turn.wanted.power, 0.0, Meter::MAX)?;
        check_range("thinking_ticks", turn.thinking_ticks, 0, ticks(Gunner::MAX_THINKING_SECONDS))?;
        check_range("aiming_ticks", turn.aiming_ticks, 0, ticks(MAX_AIMING_SECONDS))
    }
}

impl Gunner {
    pub const MAX_THINKING_SECONDS: f64 = 10.0;

    /// Returns the shot that it will try for.
    pub fn begin_turn(&mut self, duel: &Duel) -> Shot {
        let (wanted, drive) = self.plan(duel);
        self.state.turn = Some(Turn {
            side: duel.state.turn,
            wanted,
            drive,
            thinking_ticks: ticks(self.thinking_seconds),
            aiming_ticks: ticks(MAX_AIMING_SECONDS),
            has_controls: false,
        });
        wanted
    }

    /// What the controls read, as far as a tank can follow them.
    pub fn shot_from(wanted: Shot, meter: &Meter, barrel: &Barrel) -> Shot {
        let angle = barrel.angle().clamp(Barrel::STEEPEST, 0.0);
        Shot { angle, power: meter.state.power, ..wanted }
    }

    /// Works the meter and the barrel for one tick. Returns false, with both let go, when it is
    /// time to fire.
    pub fn steer(wanted: Shot, meter: &mut Meter, barrel: &mut Barrel) -> bool {
        let controls = Self::choose_controls(wanted, meter, barrel);
        controls.unwrap_or_default().hold(meter, barrel);
        meter.advance(TICK);
        barrel.advance(TICK);
        controls.is_some()
    }

    pub fn let_go(meter: &mut Meter, barrel: &mut Barrel) {
        Controls::default().hold(meter, barrel);
    }

    fn choose_controls(wanted: Shot, meter: &Meter, barrel: &Barrel) -> Option<Controls> {
        // It lets go when one more such step would land no nearer.
        let turn = (wanted.angle - barrel.angle()).signum() as i64;
        let precise = (wanted.angle - barrel.angle()).abs() < 12.0;
        let mut turned = barrel.clone();
        turned.state.direction = turn;
        turned.state.precise = precise;
        turned.advance(TICK);
        if (wanted.angle - turned.angle()).abs() < (wanted.angle - barrel.angle()).abs() {
            return Some(Controls { power: 0, turn, precise });
        }
        let power = (wanted.power - meter.state.power).signum() as i64;
        let mut moved = meter.clone();
        moved.set_direction(power);
        moved.advance(TICK);
        let nearer =
            (wanted.power - moved.state.power).abs() < (wanted.power - meter.state.power).abs();
        nearer.then_some(Controls { power, ..Controls::default() })
    }
}
