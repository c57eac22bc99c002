mod state;

use super::CombatRegion;
use crate::combat::CombatStats;
use crate::files::ids;
use crate::kit::prelude::*;
use crate::scoring::{ComboMeter, Lives, Scoreboard};
use arcade_rules::files::content;
use arcade_rules::games::run::{Line, Phase, Region, RoomKind, Run};
use arcade_rules::kit::Difficulty;

/// The rules of one run of the game Weapon Master: which room comes next, how strong its monsters
/// are, and the score.
///
/// Set `regions`, and call `start`. Your scene loads `room`, and calls `leave` when the player goes
/// through a door. During the run, the hero's `CombatStats.regenable_health` fades unless it is won
/// back.
///
/// ```gdscript
/// var lair := CombatRegion.new()
/// lair.plan = ["boss"]
/// lair.bosses = ["res://lair.tscn"]
/// var run := CombatRun.new()
/// run.regions = [lair]
/// add_child(run)
/// run.start()
/// print(run.room)  # res://lair.tscn
/// run.leave(0)
/// print(run.phase)  # won
/// ```
#[kit_class(Node, saved)]
pub struct CombatRun {
    /// The regions, in the order that they are played.
    #[property]
    regions: Slots<CombatRegion>,
    /// The difficulty: `"easy"`, `"normal"` or `"hard"`. It chooses how much damage monsters and
    /// traps deal.
    #[property(at = run.difficulty, choice)]
    difficulty: Difficulty,
    /// The seed for the rooms. The same seed and the same choice of doors give the same rooms. If
    /// 0, a new random seed is chosen at each `start`.
    #[property(seed = run.state.dice)]
    random_seed: i64,
    /// If `true`, time passes for this node in every physics frame. If `false`, time passes only
    /// when you call `advance`.
    #[property(at = core.auto_advance)]
    auto_advance: bool,
    /// The hero's stats, whose regenable health fades.
    #[property(group = "Links")]
    hero: Link<CombatStats>,
    /// An optional `Scoreboard` that receives every point of `get_tally`.
    #[property]
    scoreboard: Link<Scoreboard>,
    /// The player's lives. Each life that is left at a win scores `life_points`.
    #[property]
    lives: Link<Lives>,
    /// An optional `ComboMeter` whose heat increases the points of `award_kill`.
    #[property]
    combo_meter: Link<ComboMeter>,
    /// The delay after the hero takes damage before regenable health starts to fade.
    #[property(at = run.fade.delay, max = 600.0, unit = "s", group = "Fading")]
    fade_delay: f64,
    /// The regenable health that is lost each second, as a fraction of the maximum health. 0 turns
    /// fading off.
    #[property(at = run.fade.rate, max = 1.0, unit = "x")]
    fade_rate: f64,
    /// Multiplies the damage of monsters and traps on easy.
    #[property(at = run.harshness[0], max = 100.0, unit = "x", group = "Monsters")]
    easy_damage: f64,
    /// Multiplies the damage of monsters and traps on normal.
    #[property(at = run.harshness[1], max = 100.0, unit = "x")]
    normal_damage: f64,
    /// Multiplies the damage of monsters and traps on hard.
    #[property(at = run.harshness[2], max = 100.0, unit = "x")]
    hard_damage: f64,
    /// Multiplies the health of an elite monster.
    #[property(at = run.elite_health, min = 1.0, max = 100.0, unit = "x")]
    elite_health: f64,
    /// Multiplies the damage of an elite monster.
    #[property(at = run.elite_damage, min = 1.0, max = 100.0, unit = "x")]
    elite_damage: f64,
    /// The number of kills that one elite monster counts as. See `award_kill`.
    #[property(at = run.elite_worth, max = 100, unit = "kills")]
    elite_worth: i64,
    /// The score for leaving a room. It is scored again for each upgrade that the room gives; see
    /// `get_picks`.
    #[property(at = run.room_points, max = 999_999, unit = "points", group = "Score")]
    room_points: i64,
    /// The score for each life that is left when the run is won.
    #[property(at = run.life_points, max = 999_999, unit = "points")]
    life_points: i64,
    /// The score for each second by which a won run is faster than `par_seconds`.
    #[property(at = run.second_points, max = 999_999, unit = "points")]
    second_points: i64,
    /// The target time for a run. A slower win gets no time bonus.
    #[property(at = run.par_seconds, max = 86_400.0, unit = "s")]
    par_seconds: f64,
    /// The current phase: `"ready"` (before `start`), `"playing"`, `"won"` or `"lost"`.
    #[property(get = run.state.phase, choice)]
    phase: Phase,
    /// The path of the current room's scene.
    #[property(get = room_path())]
    room: String,
    /// The kind of the current room: `"entrance"`, `"fight"`, `"elite"`, `"trial"`, `"rest"` or
    /// `"boss"`.
    #[property(get = run.state.kind, choice)]
    room_kind: RoomKind,
    /// The index of the current region in `regions`, starting at 0.
    #[property(get = place_of_region(), unit = "regions")]
    region_index: i64,
    /// The index of the current room in `CombatRegion.plan`, starting at 0.
    #[property(get = run.state.step, unit = "rooms")]
    step: i64,
    /// How long the run has lasted.
    #[property(get = run.seconds(), unit = "s")]
    seconds: f64,
    run: Run,
    /// Of `regions`, if they were rearranged since this run was saved.
    order: Vec<usize>,
    told_phase: Watch<Phase>,
}

#[kit_api]
impl CombatRun {
    /// Emitted when `phase` changes.
    #[signal]
    fn phase_changed(phase: GString);

    /// Starts a new run in the first room, and returns `true`. If a region's plan is invalid, it
    /// logs an error and returns `false`.
    #[func(gd_self)]
    fn start(this: Gd<Self>) -> bool {
        let started = change(this, |this, _| {
            this.order.clear();
            let regions = this.region_rules();
            Run::check(&regions)?;
            this.renew_seed();
            this.run.start(&regions)
        });
        let refusal = |cause| format!("must form a valid sequence of rooms, but {cause}");
        kit::argument::<Self, _>("regions", started.map_err(refusal)).is_some()
    }

    /// Returns the kind of room behind each door of the current room. The Array is empty in the
    /// last room.
    #[func]
    fn get_doors(&self) -> PackedStringArray {
        self.run.doors(&self.region_rules()).iter().map(|kind| kind.name().into()).collect()
    }

    /// Goes to the next room through the door with this index in `get_doors`. In the last room,
    /// door 0 wins the run.
    #[func(gd_self)]
    fn leave(this: Gd<Self>, door: i64) {
        let count = this.bind().get_doors().len().max(1) as i64;
        if !(0..count).contains(&door) {
            let complaint =
                format!("must be one of the room's {count}, counted from 0, not {door}");
            return kit::refuse::<Self>("door", complaint);
        }
        Self::score(this, |this| {
            let lives = this.lives.get().map_or(0, |lives| lives.bind().count());
            this.run.leave(door as usize, &this.region_rules(), lives);
        });
    }

    /// Ends the run as lost.
    #[func(gd_self)]
    fn lose(this: Gd<Self>) {
        change(this, |this, _| this.run.lose());
    }

    /// Adds `points` to the score. `line` is one of the keys of `get_tally`.
    #[func(gd_self)]
    fn award(this: Gd<Self>, line: GString, points: i64) {
        let Some(line) = kit::choice::<Self, Line>("line", &line) else { return };
        let Some(points) = kit::amount::<Self>("points", points) else { return };
        Self::score(this, |this| this.run.state.tally.add(line, points));
    }

    /// Adds the `points` for a kill to the `"monsters"` part of the score, with the bonus of
    /// `combo_meter`. An elite scores `elite_worth` times. Returns the number of kills that it
    /// counts as, which you can use as the number of loot rolls.
    #[func(gd_self)]
    fn award_kill(this: Gd<Self>, points: i64, elite: bool) -> i64 {
        let Some(points) = kit::amount::<Self>("points", points) else { return 0 };
        let kills = if elite { this.bind().run.elite_worth } else { 1 };
        Self::score(this, |this| {
            let each =
                this.combo_meter.get().map_or(points, |meter| meter.bind().run.boost(points));
            this.run.state.tally.add(Line::Monsters, each.saturating_mul(kills));
        });
        kills
    }

    /// Returns the parts of the score, with the keys `"monsters"`, `"treasure"`, `"regained"`,
    /// `"rooms"`, `"lives"` and `"time"`.
    #[func]
    fn get_tally(&self) -> Dictionary<GString, i64> {
        let mut tally = Dictionary::new();
        for line in Line::ALL {
            tally.set(line.name(), self.run.state.tally.of(*line));
        }
        tally
    }

    /// Returns the number of upgrades that the current room gives: 2 for `"elite"`, 1 for `"fight"`
    /// or `"boss"`, and 0 for other rooms.
    #[func]
    fn get_picks(&self) -> i64 {
        self.run.state.kind.picks()
    }

    /// Returns the health to give a monster in the current region. `amount` is its normal health.
    #[func]
    fn get_monster_health(&self, amount: i64, elite: bool) -> i64 {
        let scale = |base| self.run.monster_health(base, elite, &self.region_rules());
        kit::amount::<Self>("amount", amount).map_or(0, scale)
    }

    /// Returns the damage to give a monster or a trap in the current region and difficulty.
    /// `amount` is its normal damage.
    #[func]
    fn get_monster_damage(&self, amount: i64, elite: bool) -> i64 {
        let scale = |base| self.run.monster_damage(base, elite, &self.region_rules());
        kit::amount::<Self>("amount", amount).map_or(0, scale)
    }

    /// Returns the multiplier that `get_monster_damage` uses. Use it for a monster's `damage_dealt`
    /// attribute, or for the `multiplier` of a trap's hitbox.
    #[func]
    fn get_monster_damage_factor(&self, elite: bool) -> f64 {
        self.run.monster_damage_factor(elite, &self.region_rules())
    }

    /// Advances this node's time by `seconds`, in steps of 1/60 second.
    #[func(gd_self)]
    fn advance(this: Gd<Self>, seconds: f64) {
        kit::advance(this, seconds);
    }
}

impl CombatRun {
    fn region_rules(&self) -> Vec<Region> {
        self.lineup().iter().map(|each| each.bind().rules()).collect()
    }

    fn lineup(&self) -> Vec<Gd<CombatRegion>> {
        content::in_order(kit::filled(&self.regions).collect(), &self.order)
    }

    fn place_of_region(&self) -> i64 {
        let passed = self.run.state.region;
        self.order.get(passed as usize).map_or(passed, |place| *place as i64)
    }

    fn room_path(&self) -> String {
        self.run.room().to_owned()
    }

    /// Does nothing unless the run is being played.
    fn score(this: Gd<Self>, deed: impl FnOnce(&mut Self)) {
        change(this, |this, _| {
            if !this.run.is_playing() {
                return;
            }
            let before = this.run.state.tally.total();
            deed(this);
            let earned = this.run.state.tally.total() - before;
            if let Some(mut scoreboard) = this.scoreboard.get() {
                kit::edit(&mut scoreboard, |scoreboard, out| scoreboard.earn(earned, out));
            }
        });
    }
}

impl Kit for CombatRun {
    fn report(&mut self, out: Outbox<Self>) {
        if self.told_phase.changed(self.run.state.phase) {
            out.phase_changed(self.run.state.phase.name());
        }
    }

    fn is_busy(&self) -> bool {
        self.run.is_playing()
    }

    fn pass(&mut self, seconds: f64, _: Outbox<Self>) {
        if !self.run.is_playing() {
            return;
        }
        let hero = self.hero.get();
        let health = hero.as_ref().map(|stats| stats.bind().read(|stats| stats.health.clone()));
        let (regenable, max) = health.map_or((0, 0), |health| (health.regenable(), health.max()));
        let left = self.run.pass(seconds, regenable, max);
        if let Some(mut hero) = hero.filter(|_| left < regenable) {
            CombatStats::edit(&mut hero, |stats| stats.set_regenable(left));
        }
    }

    fn warnings(&self) -> PackedStringArray {
        let fault = Run::check(&self.region_rules()).err();
        let mut warnings = Vec::from_iter(fault.map(|cause| format!("No run can start: {cause}.")));
        for (index, region) in kit::filled(&self.regions).enumerate() {
            for room in region.bind().missing_rooms() {
                warnings.push(format!("Region {} lists {room}, which is not there.", index + 1));
            }
        }
        warnings.iter().map(GString::from).chain(ids::warnings(&self.lineup())).collect()
    }
}
