mod state;

use super::CombatRegion;
use crate::combat::CombatStats;
use crate::files::ids;
use crate::kit::prelude::*;
use crate::scoring::{ComboMeter, Lives, Scoreboard};
use arcade_rules::files::content;
use arcade_rules::games::run::{Line, Phase, Region, RoomKind, Run};
use arcade_rules::kit::Difficulty;

/// One run of Weapon Master: which room comes next, how strong its monsters are, and the score.
///
/// The scene loads the `room`, and calls `leave` at a door. While the run lasts, the hero's regenable
/// health fades if he does not win it back.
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
    /// In the order of play.
    #[property]
    regions: Slots<CombatRegion>,
    /// `"easy"`, `"normal"` or `"hard"`.
    #[property(at = run.difficulty, choice)]
    difficulty: Difficulty,
    /// The same seed and doors give the same rooms. At 0 each `start` draws a new one.
    #[property(seed = run.state.dice)]
    random_seed: i64,
    /// Off, time passes only through `advance`.
    #[property(at = core.auto_advance)]
    auto_advance: bool,
    /// The stats whose regenable health fades.
    #[property(group = "Links")]
    hero: Link<CombatStats>,
    /// Gets every point of the tally.
    #[property]
    scoreboard: Link<Scoreboard>,
    /// Those left at a win are scored.
    #[property]
    lives: Link<Lives>,
    /// Its heat raises the points of a kill.
    #[property]
    combo_meter: Link<ComboMeter>,
    /// From a wound until regenable health begins to fade.
    #[property(at = run.fade.delay, max = 600.0, unit = "s", group = "Fading")]
    fade_delay: f64,
    /// The share of the maximum health that fades in a second; 0 is off.
    #[property(at = run.fade.rate, max = 1.0, unit = "x")]
    fade_rate: f64,
    /// Multiplies the damage of monsters and traps on easy.
    #[property(at = run.harshness[0], max = 100.0, unit = "x", group = "Monsters")]
    easy_damage: f64,
    /// The same on normal.
    #[property(at = run.harshness[1], max = 100.0, unit = "x")]
    normal_damage: f64,
    /// The same on hard.
    #[property(at = run.harshness[2], max = 100.0, unit = "x")]
    hard_damage: f64,
    /// Multiplies the health of an elite.
    #[property(at = run.elite_health, min = 1.0, max = 100.0, unit = "x")]
    elite_health: f64,
    /// Multiplies the damage of an elite.
    #[property(at = run.elite_damage, min = 1.0, max = 100.0, unit = "x")]
    elite_damage: f64,
    /// An elite counts as this many kills.
    #[property(at = run.elite_worth, max = 100, unit = "kills")]
    elite_worth: i64,
    /// For leaving a room, and again for each upgrade that it earns.
    #[property(at = run.room_points, max = 999_999, unit = "points", group = "Score")]
    room_points: i64,
    /// For each life left at a win.
    #[property(at = run.life_points, max = 999_999, unit = "points")]
    life_points: i64,
    /// For each second by which a win beats `par_seconds`.
    #[property(at = run.second_points, max = 999_999, unit = "points")]
    second_points: i64,
    /// A slower win scores nothing for its time.
    #[property(at = run.par_seconds, max = 86_400.0, unit = "s")]
    par_seconds: f64,
    /// `"ready"`, `"playing"`, `"won"` or `"lost"`.
    #[property(get = run.state.phase, choice)]
    phase: Phase,
    /// The path of the room being played.
    #[property(get = room_path())]
    room: String,
    /// Its kind, as in a region's plan.
    #[property(get = run.state.kind, choice)]
    room_kind: RoomKind,
    /// Its place in `regions`, from 0.
    #[property(get = place_of_region(), unit = "regions")]
    region_index: i64,
    /// Its place in the region's plan, from 0.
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
    /// `phase` changed.
    #[signal]
    fn phase_changed(phase: GString);

    /// Begins in the first room. With a fault in a region's plan it logs that and returns false.
    #[func(gd_self)]
    fn start(this: Gd<Self>) -> bool {
        let started = change(this, |this, _| {
            this.order.clear();
            let regions = this.region_rules();
            Run::check(&regions)?;
            this.renew_seed();
            this.run.start(&regions)
        });
        let refusal = |cause| format!("must make a route, but {cause}");
        kit::argument::<Self, _>("regions", started.map_err(refusal)).is_some()
    }

    /// The kind of room behind each door. The last room has none.
    #[func]
    fn get_doors(&self) -> PackedStringArray {
        self.run.doors(&self.region_rules()).iter().map(|kind| kind.name().into()).collect()
    }

    /// Goes through one of `get_doors`, from 0. In the last room, door 0 wins the run.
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

    /// Scores points under a `line` of `get_tally`.
    #[func(gd_self)]
    fn award(this: Gd<Self>, line: GString, points: i64) {
        let Some(line) = kit::choice::<Self, Line>("line", &line) else { return };
        let Some(points) = kit::amount::<Self>("points", points) else { return };
        Self::score(this, |this| this.run.state.tally.add(line, points));
    }

    /// Scores a kill under `"monsters"`. Returns how many kills it counts as, for rolling loot.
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

    /// The points for `"monsters"`, `"treasure"`, `"regained"`, `"rooms"`, `"lives"` and `"time"`.
    #[func]
    fn get_tally(&self) -> Dictionary<GString, i64> {
        let mut tally = Dictionary::new();
        for line in Line::ALL {
            tally.set(line.name(), self.run.state.tally.of(*line));
        }
        tally
    }

    /// The upgrades that this room's fight earns: two for an elite, one for any other.
    #[func]
    fn get_picks(&self) -> i64 {
        self.run.state.kind.picks()
    }

    /// A monster's health in this region, from the `amount` in its scene.
    #[func]
    fn get_monster_health(&self, amount: i64, elite: bool) -> i64 {
        let scale = |base| self.run.monster_health(base, elite, &self.region_rules());
        kit::amount::<Self>("amount", amount).map_or(0, scale)
    }

    /// The damage of a monster or a trap in this region and difficulty, from the `amount` in its scene.
    #[func]
    fn get_monster_damage(&self, amount: i64, elite: bool) -> i64 {
        let scale = |base| self.run.monster_damage(base, elite, &self.region_rules());
        kit::amount::<Self>("amount", amount).map_or(0, scale)
    }

    /// What `get_monster_damage` multiplies by, for a monster's `damage_dealt` or a trap's `multiplier`.
    #[func]
    fn get_monster_damage_factor(&self, elite: bool) -> f64 {
        self.run.monster_damage_factor(elite, &self.region_rules())
    }

    /// Lets time pass, in ticks of 1/60 s.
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
