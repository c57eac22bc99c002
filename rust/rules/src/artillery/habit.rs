//! How a rival plays: where he drives, which shell he loads and how he aims.

use super::flight::facing;
use super::{Barrel, Duel, Field, Gunner, Meter, Shot, Verdict};
use crate::files::{Fault, check_count};
use crate::kit::named_enum;
use serde::{Deserialize, Serialize};
use smart_default::SmartDefault;

/// Each shot from and at the same places leaves this share of the error, down to the least.
const LEARNING: f64 = 0.72;
const LEAST_ERROR: f64 = 0.35;
/// When either tank has moved this far, he must find the range again.
const UPSETTING_MOVE: f64 = 45.0;
const MAX_MARKS: usize = 8;
const SPECIAL_CHANCE: f64 = 0.6;
/// From a builder to his wall.
const WALL_DISTANCE: f64 = 170.0;
/// The share of the wind that a lobber allows for.
const LOBBER_WIND: f64 = 0.7;
const FLAT_FIRST: [f64; 7] = [-20.0, -28.0, -36.0, -45.0, -55.0, -63.0, Barrel::STEEPEST];
const STEEP_FIRST: [f64; 5] = [Barrel::STEEPEST, -63.0, -55.0, -45.0, -35.0];

named_enum! {
    Habit {
        Steady = "steady", Creeper = "creeper", Skimmer = "skimmer", Builder = "builder",
        Lobber = "lobber", Charger = "charger", Dodger = "dodger",
    }
}

#[derive(Clone, Copy, Debug, SmartDefault)]
pub struct Style {
    #[default(Habit::Steady)]
    pub habit: Habit,
    /// Multiplies the gunner's error.
    #[default(1.0)]
    pub error_share: f64,
}

/// Where the tanks stood, and how often he has fired with them there.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
struct Mark {
    tank_x: [f64; 2],
    shots: i64,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(super) struct Memory {
    /// Where the tanks stood at his last shot.
    tank_x: [f64; 2],
    /// His shots with them there.
    shots: i64,
    /// Of this round, the latest last. A tank that goes back to one does not fool him.
    earlier: Vec<Mark>,
}

impl Memory {
    pub(super) fn check(&self) -> Result<(), Fault> {
        check_count("shots", self.shots)?;
        self.earlier.iter().try_for_each(|mark| check_count("shots", mark.shots))
    }

    /// The share of his error that is left.
    fn recall(&mut self, duel: &Duel) -> f64 {
        let marks = &mut self.earlier;
        marks.push(Mark { tank_x: self.tank_x, shots: self.shots });
        if duel.shots_this_round(duel.state.turn) == 0 {
            marks.clear();
        }
        let fits = |mark: &Mark| {
            (0..2).all(|side| (duel.state.tank_x[side] - mark.tank_x[side]).abs() <= UPSETTING_MOVE)
        };
        self.shots = marks.iter().rposition(fits).map_or(0, |place| marks.remove(place).shots);
        marks.drain(..marks.len().saturating_sub(MAX_MARKS));
        (0..self.shots.min(9)).fold(1.0, |left, _| left * LEARNING).max(LEAST_ERROR)
    }
}

impl Gunner {
    /// The shot, and the way to drive before it.
    pub(super) fn plan(&mut self, duel: &Duel) -> (Shot, i64) {
        let style = self.style;
        let side = duel.state.turn;
        let left = self.state.memory.recall(duel);
        let drive = self.choose_drive(style.habit, duel);
        let duel = &after_driving(duel, drive);
        self.state.memory.tank_x = duel.state.tank_x;
        self.state.memory.shots += 1;

        let shell = self.choose_shell(style.habit, duel);
        let field = duel.field_for(&duel.state.shells[shell]);
        if style.habit == Habit::Builder && is_dirt(duel, shell) {
            let wall = duel.state.tank_x[side] + WALL_DISTANCE * facing(side);
            return (Shot { shell, ..field.solve_for(side, -55.0, wall).shot }, drive);
        }
        let aimed = match style.habit {
            Habit::Skimmer => field.best_of(side, &FLAT_FIRST),
            Habit::Lobber => {
                Field { wind: field.wind * LOBBER_WIND, ..field }.best_of(side, &STEEP_FIRST)
            }
            _ => field.best_shot(side),
        };
        let slip = match style.habit {
            Habit::Creeper => self.state.dice.between(-1.0, -0.6) * left,
            _ => self.state.dice.between(-1.0, 1.0),
        };
        let error = self.power_error[self.level as usize] * style.error_share * left * slip;
        let power = (aimed.shot.power + error).clamp(0.0, Meter::MAX);
        (Shot { power, shell, ..aimed.shot }, drive)
    }

    fn choose_drive(&mut self, habit: Habit, duel: &Duel) -> i64 {
        let side = duel.state.turn;
        if let Some(fire) = duel.fire_under(side) {
            return if duel.state.tank_x[side] < fire.x { -1 } else { 1 };
        }
        match habit {
            Habit::Charger => facing(side) as i64,
            Habit::Dodger if was_hit(duel) => self.state.dice.pick(&[-1, 1]),
            _ => 0,
        }
    }

    /// A builder keeps his dirt for when he has been hit.
    fn choose_shell(&mut self, habit: Habit, duel: &Duel) -> usize {
        let side = duel.state.turn;
        let shells = 0..duel.state.shells.len();
        let unlimited = shells.clone().find(|&shell| duel.ammo(side, shell).is_none()).unwrap_or(0);
        let in_stock = shells.filter(|&shell| duel.ammo(side, shell) > Some(0));
        let (walls, specials): (Vec<usize>, Vec<usize>) =
            in_stock.partition(|&shell| habit == Habit::Builder && is_dirt(duel, shell));
        if was_hit(duel) && !walls.is_empty() {
            walls[0]
        } else if !specials.is_empty() && self.state.dice.chance(SPECIAL_CHANCE) {
            self.state.dice.pick(&specials)
        } else {
            unlimited
        }
    }
}

fn after_driving(duel: &Duel, direction: i64) -> Duel {
    let mut later = duel.clone();
    later.drive(direction);
    while later.is_driving() {
        later.move_tank();
    }
    later
}

fn was_hit(duel: &Duel) -> bool {
    duel.state.landings[1 - duel.state.turn].is_some_and(|landing| landing.verdict == Verdict::Hit)
}

fn is_dirt(duel: &Duel, shell: usize) -> bool {
    duel.state.shells[shell].tricks.dirt_radius > 0.0
}
