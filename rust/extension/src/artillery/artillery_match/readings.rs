//! What a scene reads to draw a match.

use super::{ArtilleryLandscape, ArtilleryMatch, ArtilleryShell, index, vector};
use crate::kit::prelude::*;

#[kit_api(secondary)]
impl ArtilleryMatch {
    /// The surface of the ground, from left to right.
    #[func]
    fn get_terrain(&self) -> PackedVector2Array {
        self.duel.state.terrain.points().map(vector).collect()
    }

    /// The landscape of this round, or null without any.
    #[func]
    fn get_landscape(&self) -> Option<Gd<ArtilleryLandscape>> {
        self.sites().get(self.duel.state.landscape?).cloned()
    }

    /// The left and right end of each stretch of burning ground, as x and y.
    #[func]
    fn get_fires(&self) -> PackedVector2Array {
        let fires = self.duel.state.fires.iter();
        fires.map(|fire| vector([fire.x - fire.radius, fire.x + fire.radius])).collect()
    }

    /// Whether a tank stands in a fire.
    #[func]
    fn is_in_fire(&self, side: i64) -> bool {
        index("side", side, 2).is_some_and(|side| self.duel.fire_under(side).is_some())
    }

    /// The slope under a tank, in radians. It changes no shot.
    #[func]
    fn get_tank_tilt(&self, side: i64) -> f64 {
        index("side", side, 2).map_or(0.0, |side| self.duel.slope_under(side).atan())
    }

    /// Where a tank stands on the ground.
    #[func]
    fn get_tank_position(&self, side: i64) -> Vector2 {
        index("side", side, 2)
            .map_or(Vector2::ZERO, |side| vector(self.duel.field().tank_foot(side)))
    }

    /// Of each shell or fragment in the air.
    #[func]
    fn get_shell_positions(&self) -> PackedVector2Array {
        self.duel.state.flights.iter().map(|flight| vector(flight.position)).collect()
    }

    /// In the same order as `get_shell_positions`.
    #[func]
    fn get_shell_velocities(&self) -> PackedVector2Array {
        self.duel.state.flights.iter().map(|flight| vector(flight.velocity)).collect()
    }

    /// In the same order: `"flying"`, `"rolling"`, `"digging"`, or `"dropping"` for a bomb.
    #[func]
    fn get_shell_motions(&self) -> PackedStringArray {
        self.duel.state.flights.iter().map(|flight| flight.progress.motion.name().into()).collect()
    }

    /// A side's last shot in this round: the `position` where it first struck, the `wind` that it
    /// flew in, the `angle` and `power` that it was fired with, and the `verdict` and `overshoot` of
    /// `shot_landed`. Empty if there is none.
    #[func]
    fn get_landing(&self, side: i64) -> VarDictionary {
        let landing = index("side", side, 2).and_then(|side| self.duel.state.landings[side]);
        let Some(landing) = landing else { return VarDictionary::new() };
        let aim = self.duel.state.aims[side as usize];
        vdict! {
            "angle" => aim.angle,
            "power" => aim.power,
            "position" => vector(landing.at),
            "wind" => landing.wind,
            "verdict" => landing.verdict.name(),
            "overshoot" => landing.overshoot,
        }
    }

    /// The path of a side's last shot in this round, a point for each tick.
    #[func]
    fn get_trace(&self, side: i64) -> PackedVector2Array {
        index("side", side, 2)
            .iter()
            .flat_map(|&side| &self.duel.state.traces[side])
            .copied()
            .map(vector)
            .collect()
    }

    /// How many kinds of shell this round has, the fallback included.
    #[func]
    fn get_shell_count(&self) -> i64 {
        self.duel.state.shells.len() as i64
    }

    /// A shell of this round, by the number that `fire` takes.
    #[func]
    fn get_shell(&self, shell: i64) -> Option<Gd<ArtilleryShell>> {
        let shell = index("shell", shell, self.duel.state.shells.len())?;
        Some(self.armed.get(shell).cloned().unwrap_or_else(ArtilleryShell::new_gd))
    }

    /// How many of a shell a side has left; -1 is unlimited.
    #[func]
    fn get_ammo(&self, side: i64, shell: i64) -> i64 {
        let checked = || {
            Some((index("side", side, 2)?, index("shell", shell, self.duel.state.shells.len())?))
        };
        checked().map_or(0, |(side, shell)| self.duel.ammo(side, shell).unwrap_or(-1))
    }

    /// The rounds that win this match: `rounds_to_win`, unless a ladder's rival has his own.
    #[func]
    fn get_rounds_needed(&self) -> i64 {
        self.duel.rounds_needed()
    }

    /// The rounds that a side has won.
    #[func]
    fn get_wins(&self, side: i64) -> i64 {
        index("side", side, 2).map_or(0, |side| self.duel.state.wins[side])
    }

    /// 1000 for each round won, and 100 for each point of damage that an average shot dealt.
    #[func]
    fn get_score(&self, side: i64) -> i64 {
        index("side", side, 2).map_or(0, |side| self.duel.score(side))
    }
}
