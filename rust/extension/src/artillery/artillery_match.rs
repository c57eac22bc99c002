mod readings;

use super::tanks::Tank;
use super::{ArtilleryLandscape, ArtilleryShell};
use crate::combat::CombatStats;
use crate::files::{Saved, ids};
use crate::kit::{Range, prelude::*};
use arcade_rules::artillery::{
    Barrel, Duel, DuelState, Event, MatchState, Meter, Phase, Point, Shot, WIDTH,
};
use arcade_rules::files::content::Places;

/// The rules of a turn-based artillery duel between two tanks, with destructible terrain, wind,
/// damage and rounds.
///
/// Call `start`, and then `fire` for each turn. Your scene draws the match from `get_terrain`,
/// `get_tank_position` and `get_shell_positions`. A `PowerMeter` and a `BarrelAim` can give the
/// power and the angle, and an `ArtilleryGunner` can play one side.
///
/// Positions are in a field of 1920 by 1080 pixels, with Y pointing down. Side 0 is the left tank,
/// and side 1 is the right tank. Each faces the other, so an angle of -45 aims upwards for both.
///
/// ```gdscript
/// var duel := ArtilleryMatch.new()
/// var ground := Line2D.new()
/// add_child(duel)
/// add_child(ground)
/// duel.start()
/// ground.points = duel.get_terrain()
/// duel.fire(-45.0, 60.0)
/// print(duel.phase)  # flying
/// ```
#[kit_class(Node, saved)]
pub struct ArtilleryMatch {
    /// The kinds of shell that the tanks can fire. The list is read when each round starts. Empty
    /// elements are skipped, and `fallback_shell` is added if no shell has unlimited ammo. So use
    /// `get_shell` to list the shells for the player.
    #[property]
    shells: Slots<ArtilleryShell>,
    /// The shell that is added with unlimited ammo if all of `shells` have limited ammo. If empty,
    /// a default `ArtilleryShell` is used.
    #[property]
    fallback_shell: Option<Gd<ArtilleryShell>>,
    /// The battlefields. Each round is played on a random one. If empty, hills of `hill_height` are
    /// used.
    #[property]
    landscapes: Slots<ArtilleryLandscape>,
    /// The stats that hold the left tank's health. If empty, the match keeps the health itself,
    /// starting at 100.
    #[property(at = tanks[0].stats)]
    left_stats: Link<CombatStats>,
    /// The stats that hold the right tank's health. If empty, the match keeps the health itself,
    /// starting at 100.
    #[property(at = tanks[1].stats)]
    right_stats: Link<CombatStats>,
    /// The number of rounds that a side must win to win the match. 2 means best of three.
    #[property(at = duel.rounds_to_win, min = 1, max = 99, unit = "rounds")]
    rounds_to_win: i64,
    /// The pause from a shot's last explosion until the next turn.
    #[property(at = duel.settle_seconds, max = 10.0, unit = "s")]
    settle_seconds: f64,
    /// The seed for the terrain and the wind. The same seed gives the same ones. If 0, a new random
    /// seed is chosen at each `start`.
    #[property(seed = duel.state.dice)]
    random_seed: i64,
    /// If `true`, time passes for this node in every physics frame. If `false`, time passes only
    /// when you call `advance`.
    #[property(at = core.auto_advance)]
    auto_advance: bool,
    /// The downward acceleration of a shell. A higher value makes every shot shorter.
    #[property(at = duel.ballistics.gravity, min = 50.0, max = 5000.0, unit = "px/s²", group = "Ballistics")]
    gravity: f64,
    /// The amount added to the power of every shot.
    #[property(at = duel.ballistics.base_power, max = 100.0, unit = "%")]
    base_power: f64,
    /// The launch speed for each point of power.
    #[property(at = duel.ballistics.speed_per_power, min = 0.1, max = 30.0, unit = "px/s")]
    speed_per_power: f64,
    /// The strongest sideways acceleration that the wind can give a shell.
    #[property(at = duel.max_wind, max = DuelState::MAX_WIND, unit = "px/s²")]
    max_wind: f64,
    /// The most that the wind can change from one turn to the next, in tenths of `max_wind`. If 0,
    /// a completely new wind is chosen for each turn.
    #[property(at = duel.wind_drift, max = 20, unit = "tenths")]
    wind_drift: i64,
    /// The height of the highest hill if `landscapes` is empty. The hills are lowered if necessary,
    /// until each tank can hit the other.
    #[property(at = duel.hill_height, max = 800.0, unit = "px", group = "Field")]
    hill_height: f64,
    /// The radius within which a shell hits a tank.
    #[property(at = duel.ballistics.tank_radius, min = 2.0, max = 200.0, unit = "px")]
    tank_radius: f64,
    /// The distance that a tank can fall without damage.
    #[property(at = duel.safe_fall, max = 1000.0, unit = "px")]
    safe_fall: f64,
    /// The damage for each pixel that a tank falls beyond `safe_fall`.
    #[property(at = duel.fall_damage, max = 100.0, unit = "hp/px")]
    fall_damage: f64,
    /// The distance that a tank can `drive` in one turn. If 0, tanks cannot drive.
    #[property(at = duel.fuel_per_turn, max = WIDTH, unit = "px", group = "Driving")]
    fuel_per_turn: f64,
    /// The total distance that a tank can drive in one round. If 0, only `fuel_per_turn` limits it.
    #[property(at = duel.fuel_per_round, max = WIDTH, unit = "px")]
    fuel_per_round: f64,
    /// The speed at which a tank drives.
    #[property(at = duel.drive_speed, min = 10.0, max = 2000.0, unit = "px/s")]
    drive_speed: f64,
    /// The current phase: `"ready"` (before `start`), `"aiming"`, `"flying"`, `"settling"` (the
    /// pause after a shot), `"round_over"` or `"ended"`.
    #[property(get = duel.state.phase, choice)]
    phase: Phase,
    /// The current round, starting at 1.
    #[property(get = duel.state.round)]
    round_number: i64,
    /// The side whose turn it is: 0 for left, or 1 for right.
    #[property(get = side_in_turn())]
    turn: i64,
    /// The current wind, as a sideways acceleration. A positive value pushes shells to the right.
    /// It can change at each turn.
    #[property(get = duel.state.wind, unit = "px/s²")]
    wind: f64,
    /// The multiplier for the range of every shot in this round. See `ArtilleryLandscape.carry`.
    #[property(get = duel.state.carry, unit = "x")]
    carry: f64,
    /// The distance that the current side's tank can still drive in this turn.
    #[property(get = duel.state.fuel, unit = "px")]
    fuel: f64,
    pub(crate) duel: Duel,
    /// The Resources behind the duel's shells, then the fallback.
    armed: Vec<Gd<ArtilleryShell>>,
    pub(crate) tanks: [Tank; 2],
    told_phase: Watch<Phase>,
    told_wind: Watch<f64>,
    told_fuel: Watch<f64>,
}

#[kit_api]
impl ArtilleryMatch {
    /// Emitted when `phase` changes.
    #[signal]
    fn phase_changed(phase: GString);
    /// Emitted when `wind` changes.
    #[signal]
    fn wind_changed(wind: f64);
    /// Emitted when `fuel` changes, which includes whenever the current side's tank drives.
    #[signal]
    fn fuel_changed(fuel: f64);
    /// Emitted when a round starts. The terrain is new, and both tanks have full health.
    #[signal]
    fn round_started(round_number: i64);
    /// Emitted when a turn starts. `side` can fire now.
    #[signal]
    fn turn_started(side: i64);
    /// Emitted when a side fires. `shell` is the index for `get_shell`.
    #[signal]
    fn fired(side: i64, shell: i64);
    /// Emitted when a shell splits into fragments at the top of its arc.
    #[signal]
    fn shell_split(position: Vector2);
    /// Emitted when a shell touches the ground without exploding. `motion` is what happens next:
    /// `"rolling"`, `"digging"`, or `"dropping"` if it calls `ArtilleryShell.bombs`.
    #[signal]
    fn shell_touched(position: Vector2, motion: GString);
    /// Emitted when a shell explodes and makes a crater. Call `get_terrain` again to redraw the
    /// ground.
    #[signal]
    fn exploded(position: Vector2, crater_radius: f64);
    /// Emitted when a tank falls because the ground under it was destroyed.
    #[signal]
    fn tank_fell(side: i64, distance: f64);
    /// Emitted when an explosion or a fall damages a tank. `direct` is `true` for a direct hit.
    #[signal]
    fn tank_damaged(side: i64, amount: i64, direct: bool);
    /// Emitted when a tank takes damage for ending its turn in a fire. `tank_damaged` is not
    /// emitted for this damage.
    #[signal]
    fn tank_burned(side: i64, amount: i64);
    /// Emitted when a side's shot is over. `verdict` is `"hit"`, `"short"`, `"long"` or
    /// `"blocked"`. Blocked means that terrain stopped a shot that would have flown as far as the
    /// other tank. `overshoot` is how far beyond the other tank the shot first landed, in pixels.
    /// It is negative for a short shot.
    #[signal]
    fn shot_landed(side: i64, verdict: GString, overshoot: f64);
    /// Emitted when a round ends. `winner` is the winning side, or -1 if both tanks were destroyed.
    /// Call `next_round` unless the match has ended.
    #[signal]
    fn round_ended(winner: i64);
    /// Emitted when the side `winner` has won enough rounds to win the match.
    #[signal]
    fn match_ended(winner: i64);

    /// Advances this node's time by `seconds`, in steps of 1/60 second.
    #[func(gd_self)]
    fn advance(this: Gd<Self>, seconds: f64) {
        kit::advance(this, seconds);
    }

    /// Starts a new match.
    #[func(gd_self)]
    fn start(this: Gd<Self>) {
        change(this, |this, out| {
            this.renew_seed();
            this.play_round(Duel::start, out);
        });
    }

    /// Starts the next round. It does nothing unless `phase` is `"round_over"`.
    #[func(gd_self)]
    fn next_round(this: Gd<Self>) {
        change(this, |this, out| this.play_round(Duel::next_round, out));
    }

    /// Makes the current side's tank drive left (-1) or right (1), or stop (0). It also stops when
    /// it fires, runs out of `fuel`, or reaches a steep slope, the edge of the field or the other
    /// tank.
    #[func(gd_self)]
    fn drive(this: Gd<Self>, direction: i64) {
        let direction = kit::argument::<Self, _>("direction", Range(-1, 1).admit(direction));
        if let Some(direction) = direction {
            change(this, |this, _| this.duel.drive(direction));
        }
    }

    /// Fires a shell for the side whose turn it is, and returns `true`. `angle` is from -70
    /// (steepest) to 0 (level), in degrees. `power` is from 0 to 100. `shell` is an index for
    /// `get_shell`. Returns `false` if `phase` is not `"aiming"`, or if that shell has no ammo
    /// left.
    #[func(gd_self)]
    fn fire(this: Gd<Self>, angle: f64, power: f64, #[opt(default = 0)] shell: i64) -> bool {
        let shells = this.bind().duel.state.shells.len();
        let checked = || {
            Some(Shot {
                angle: kit::argument::<Self, _>(
                    "angle",
                    Range(Barrel::STEEPEST, 0.0).admit(angle),
                )?,
                power: kit::argument::<Self, _>("power", Range(0.0, Meter::MAX).admit(power))?,
                shell: index("shell", shell, shells)?,
            })
        };
        checked()
            .is_some_and(|shot| change(this, |this, out| this.play(|duel| duel.fire(shot), out)))
    }
}

fn index(name: &str, value: i64, count: usize) -> Option<usize> {
    let found = usize::try_from(value).ok().filter(|index| *index < count);
    let complaint = || format!("must be from 0 to {}, not {value}", count - 1);
    kit::argument::<ArtilleryMatch, _>(name, found.ok_or_else(complaint))
}

fn vector([x, y]: Point) -> Vector2 {
    Vector2::new(x as f32, y as f32)
}

impl ArtilleryMatch {
    fn side_in_turn(&self) -> i64 {
        self.duel.state.turn as i64
    }

    fn tick(&mut self, out: Outbox<Self>) -> bool {
        let wrecked = self.tanks.each_ref().map(Tank::is_wrecked);
        self.duel.health = self.tanks.each_ref().map(|tank| tank.health().value());
        self.play(|duel| duel.tick(wrecked), out);
        self.duel.is_busy()
    }

    pub(crate) fn sites(&self) -> Vec<Gd<ArtilleryLandscape>> {
        kit::filled(&self.landscapes).collect()
    }

    /// The shells, then the fallback.
    pub(crate) fn arsenal(&self) -> Vec<Gd<ArtilleryShell>> {
        let fallback = self.fallback_shell.clone().unwrap_or_else(ArtilleryShell::new_gd);
        kit::filled(&self.shells).chain([fallback]).collect()
    }

    fn rearm(&mut self) {
        self.armed = self.arsenal();
        self.duel.arm(self.armed.iter().map(|shell| shell.bind().shell.clone()).collect());
        self.tanks.iter_mut().for_each(Tank::repair);
    }

    /// For a step that may begin a round.
    pub(crate) fn play_round(&mut self, step: impl FnOnce(&mut Duel), out: Outbox<Self>) {
        let sites = self.sites();
        self.duel.landscapes = sites.iter().map(|site| site.bind().landscape.clone()).collect();
        self.play(step, out);
    }

    /// Moves the duel on, then carries out and announces what happened in it.
    pub(super) fn play<R>(&mut self, step: impl FnOnce(&mut Duel) -> R, out: Outbox<Self>) -> R {
        let result = step(&mut self.duel);
        self.report(out);
        for event in std::mem::take(&mut self.duel.events) {
            self.carry_out(&event, out);
            self.announce(event, out);
        }
        result
    }

    fn carry_out(&mut self, event: &Event, out: Outbox<Self>) {
        match *event {
            Event::RoundStarted => self.rearm(),
            Event::Damaged { side, amount, direct } => {
                self.hurt(side, amount, direct, self.duel.state.turn, out);
            }
            Event::Burned { side, amount, lit_by } => self.hurt(side, amount, false, lit_by, out),
            _ => {}
        }
    }

    fn hurt(&mut self, side: usize, amount: i64, direct: bool, by: usize, out: Outbox<Self>) {
        let shooter = self.tanks[by].as_source();
        self.tanks[side].hurt(amount, direct, shooter);
        // Behind a hit that waits for its filter, and before that hit's signals.
        out.then(move |mut this| this.bind_mut().tanks[side].note_wreck());
    }

    fn announce(&self, event: Event, out: Outbox<Self>) {
        match event {
            Event::RoundStarted => out.round_started(self.duel.state.round),
            Event::TurnStarted(side) => out.turn_started(side as i64),
            Event::Fired { side, shell } => out.fired(side as i64, shell as i64),
            Event::Split(at) => out.shell_split(vector(at)),
            Event::Touched { at, motion } => out.shell_touched(vector(at), motion.name()),
            Event::Exploded { at, radius } => out.exploded(vector(at), radius),
            Event::Fell { side, distance } => out.tank_fell(side as i64, distance),
            Event::Damaged { side, amount, direct } => {
                out.tank_damaged(side as i64, amount, direct)
            }
            Event::Burned { side, amount, .. } => out.tank_burned(side as i64, amount),
            Event::Landed { side, landing } => {
                out.shot_landed(side as i64, landing.verdict.name(), landing.overshoot)
            }
            Event::RoundEnded(winner) => out.round_ended(winner.map_or(-1, |side| side as i64)),
            Event::MatchEnded(winner) => out.match_ended(winner as i64),
        }
    }
}

impl Kit for ArtilleryMatch {
    fn report(&mut self, out: Outbox<Self>) {
        if self.told_phase.changed(self.duel.state.phase) {
            out.phase_changed(self.duel.state.phase.name());
        }
        if self.told_wind.changed(self.duel.state.wind) {
            out.wind_changed(self.duel.state.wind);
        }
        if self.told_fuel.changed(self.duel.state.fuel) {
            out.fuel_changed(self.duel.state.fuel);
        }
    }

    fn is_busy(&self) -> bool {
        self.duel.is_busy()
    }

    fn pass(&mut self, seconds: f64, out: Outbox<Self>) {
        kit::stepwise(out, self.duel.state.part_tick.ticks(seconds), Self::tick);
    }

    fn warnings(&self) -> PackedStringArray {
        let limited = |shell: Gd<ArtilleryShell>| shell.bind().shell.ammo > 0;
        let mut warnings = kit::warnings([
            (
                self.tanks.iter().any(|tank| tank.stats.get().is_none()),
                "No bar can show a tank's health. Set Left Stats and Right Stats.",
            ),
            (
                kit::filled(&self.shells).all(limited) && self.fallback_shell.is_none(),
                "A tank that runs out of these gets a plain shell, with no name or picture. Set Fallback Shell, or add an ArtilleryShell with Ammo 0 to Shells.",
            ),
        ]);
        let shells = Vec::from_iter(kit::filled(&self.shells).chain(self.fallback_shell.clone()));
        warnings.extend([ids::warnings(&shells), ids::warnings(&self.sites())].concat());
        warnings
    }
}

impl Saved for ArtilleryMatch {
    type State = MatchState;

    fn state(&self) -> MatchState {
        let spare_health = self.tanks.each_ref().map(|tank| tank.spare.health.state());
        let mut shell_ids = ids::of(&self.armed);
        // The game has changed the list for the next round, and this one keeps its own.
        if shell_ids != ids::of(&self.arsenal()) {
            shell_ids.clear();
        }
        shell_ids.truncate(self.duel.state.shells.len());
        let landscape_ids = ids::of(&self.sites());
        MatchState { duel: self.duel.state.clone(), spare_health, shell_ids, landscape_ids }
    }

    fn adapt(&mut self, state: &mut MatchState) -> Vec<String> {
        let mut gone = Vec::new();
        let arsenal = self.arsenal();
        let shells =
            Duel::offered(arsenal.iter().map(|shell| shell.bind().shell.clone()).collect());
        let places = Places::of(&state.shell_ids, &ids::of(&arsenal[..shells.len()]));
        if let Some(places) = places.filter(|places| !places.is_unchanged()) {
            state.duel.rearrange_shells(&places, shells);
            gone.extend(places.gone("shell"));
        }
        if let Some(places) = Places::of(&state.landscape_ids, &ids::of(&self.sites())) {
            state.duel.landscape = state.duel.landscape.and_then(|place| places.today(place));
            gone.extend(places.gone("landscape"));
        }
        gone
    }

    fn restore(&mut self, state: MatchState) {
        self.armed = if state.duel.phase == Phase::Ready { Vec::new() } else { self.arsenal() };
        self.duel.state = state.duel;
        for (tank, health) in self.tanks.iter_mut().zip(state.spare_health) {
            tank.spare.health.restore(health);
        }
    }
}
