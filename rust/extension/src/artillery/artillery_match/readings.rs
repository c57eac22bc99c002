//! What a scene reads to draw a match.

use super::{ArtilleryLandscape, ArtilleryMatch, ArtilleryShell, index, vector};
use crate::kit::prelude::*;

#[kit_api(secondary)]
impl ArtilleryMatch {
    /// Returns the points of the ground's surface, from left to right.
    #[func]
    fn get_terrain(&self) -> PackedVector2Array {
        self.duel.state.terrain.points().map(vector).collect()
    }

    /// Returns the landscape of the current round, or `null` if `landscapes` is empty.
    #[func]
    fn get_landscape(&self) -> Option<Gd<ArtilleryLandscape>> {
        self.sites().get(self.duel.state.landscape?).cloned()
    }

    /// Returns one Vector2 for each burning area of ground. Its `x` is the left end and its `y` is
    /// the right end, both as X coordinates.
    #[func]
    fn get_fires(&self) -> PackedVector2Array {
        let fires = self.duel.state.fires.iter();
        fires.map(|fire| vector([fire.x - fire.radius, fire.x + fire.radius])).collect()
    }

    /// Returns `true` if a side's tank is standing in a fire.
    #[func]
    fn is_in_fire(&self, side: i64) -> bool {
        index("side", side, 2).is_some_and(|side| self.duel.fire_under(side).is_some())
    }

    /// Returns the angle of the slope under a side's tank, in radians. It is only for drawing, and
    /// does not affect shots.
    #[func]
    fn get_tank_tilt(&self, side: i64) -> f64 {
        index("side", side, 2).map_or(0.0, |side| self.duel.slope_under(side).atan())
    }

    /// Returns the point where a side's tank stands on the ground.
    #[func]
    fn get_tank_position(&self, side: i64) -> Vector2 {
        index("side", side, 2)
            .map_or(Vector2::ZERO, |side| vector(self.duel.field().tank_foot(side)))
    }

    /// Returns the position of each moving shell, fragment or bomb.
    #[func]
    fn get_shell_positions(&self) -> PackedVector2Array {
        self.duel.state.flights.iter().map(|flight| vector(flight.position)).collect()
    }

    /// Returns the velocity of each moving shell, in the same order as `get_shell_positions`.
    #[func]
    fn get_shell_velocities(&self) -> PackedVector2Array {
        self.duel.state.flights.iter().map(|flight| vector(flight.velocity)).collect()
    }

    /// Returns how each shell is moving, in the same order as `get_shell_positions`: `"flying"`,
    /// `"rolling"`, `"digging"`, or `"dropping"` for a bomb.
    #[func]
    fn get_shell_motions(&self) -> PackedStringArray {
        self.duel.state.flights.iter().map(|flight| flight.progress.motion.name().into()).collect()
    }

    /// Returns a side's last shot in this round, or an empty Dictionary if none has landed. The
    /// keys are:
    ///
    /// - `position`: where the shot first landed.
    /// - `wind`: the wind during the shot.
    /// - `angle` and `power`: the values that it was fired with.
    /// - `verdict` and `overshoot`: as in `shot_landed`.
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

    /// Returns the path of a side's last shot in this round, with one point for each 1/60 second.
    #[func]
    fn get_trace(&self, side: i64) -> PackedVector2Array {
        index("side", side, 2)
            .iter()
            .flat_map(|&side| &self.duel.state.traces[side])
            .copied()
            .map(vector)
            .collect()
    }

    /// Returns the number of kinds of shell in this round, including `fallback_shell` if it was
    /// added.
    #[func]
    fn get_shell_count(&self) -> i64 {
        self.duel.state.shells.len() as i64
    }

    /// Returns the kind of shell with this index in the current round. `fire` takes the same index.
    #[func]
    fn get_shell(&self, shell: i64) -> Option<Gd<ArtilleryShell>> {
        let shell = index("shell", shell, self.duel.state.shells.len())?;
        Some(self.armed.get(shell).cloned().unwrap_or_else(ArtilleryShell::new_gd))
    }

    /// Returns how many shells of one kind a side has left, or -1 if they are unlimited.
    #[func]
    fn get_ammo(&self, side: i64, shell: i64) -> i64 {
        let checked = || {
            Some((index("side", side, 2)?, index("shell", shell, self.duel.state.shells.len())?))
        };
        checked().map_or(0, |(side, shell)| self.duel.ammo(side, shell).unwrap_or(-1))
    }

    /// Returns the number of rounds needed to win this match. It is `rounds_to_win`, unless an
    /// `ArtilleryLadder` uses the `ArtilleryRival.rounds_to_win` of its rival.
    #[func]
    fn get_rounds_needed(&self) -> i64 {
        self.duel.rounds_needed()
    }

    /// Returns the number of rounds that a side has won.
    #[func]
    fn get_wins(&self, side: i64) -> i64 {
        index("side", side, 2).map_or(0, |side| self.duel.state.wins[side])
    }

    /// Returns a side's score: 1000 for each round won, plus 100 times its average damage per shot.
    #[func]
    fn get_score(&self, side: i64) -> i64 {
        index("side", side, 2).map_or(0, |side| self.duel.score(side))
    }
}
