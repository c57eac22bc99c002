//! One run, from its first room to its last boss.

use super::fade::FadeState;
use super::{Fade, Line, Region, RoomKind, Tally};
use crate::files::{Fault, Format, Migration, check_count, check_range, content};
use crate::kit::{Dice, Difficulty, MAX_AMOUNT, Name, Stepper, TICK, named_enum, share_of};
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};
use smart_default::SmartDefault;

named_enum! {
    Phase { Ready = "ready", Playing = "playing", Won = "won", Lost = "lost" }
}

#[derive(Clone, Debug, SmartDefault)]
pub struct Run {
    #[default(Difficulty::Normal)]
    pub difficulty: Difficulty,
    /// What the monsters' damage is multiplied by on easy, normal and hard.
    #[default([0.7, 1.0, 1.15])]
    pub harshness: [f64; 3],
    #[default(2.5)]
    pub elite_health: f64,
    #[default(1.3)]
    pub elite_damage: f64,
    /// An elite counts as this many kills.
    #[default(3)]
    pub elite_worth: i64,
    #[default(1000)]
    pub room_points: i64,
    #[default(10_000)]
    pub life_points: i64,
    /// Each second under `par_seconds` earns a winner this much.
    #[default(50)]
    pub second_points: i64,
    #[default(1200.0)]
    pub par_seconds: f64,
    pub fade: Fade,
    pub state: RunState,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct RunState {
    pub phase: Phase,
    /// From 0, like `step`.
    pub region: i64,
    pub step: i64,
    pub kind: RoomKind,
    /// The room being played is the last.
    pub visited: Vec<String>,
    pub tally: Tally,
    ticks: i64,
    part_tick: Stepper,
    fade: FadeState,
    pub dice: Dice,
    /// In the order in which this run meets them.
    pub region_ids: Vec<Name>,
}

/// Version 1 knew regions by their places alone, and rooms by their paths.
fn add_ids(state: &mut Map<String, Value>) {
    content::add_lists(state, &["region_ids"]);
}

impl Format for RunState {
    const MIGRATIONS: &[Migration] = &[add_ids];

    fn check(&self) -> Result<(), Fault> {
        check_range("region", self.region, 0, MAX_AMOUNT)?;
        check_range("step", self.step, 0, MAX_AMOUNT)?;
        check_count("ticks", self.ticks)?;
        self.fade.check()?;
        self.tally.check()
    }
}

impl Run {
    pub fn is_playing(&self) -> bool {
        self.state.phase == Phase::Playing
    }

    pub fn room(&self) -> &str {
        self.state.visited.last().map_or("", String::as_str)
    }

    pub fn seconds(&self) -> f64 {
        self.state.ticks as f64 * TICK
    }

    /// What keeps a run through these regions from starting.
    pub fn check(regions: &[Region]) -> Result<(), String> {
        if regions.is_empty() {
            return Err("there is no region".into());
        }
        for (index, region) in regions.iter().enumerate() {
            region.steps().map_err(|cause| format!("in region {}, {cause}", index + 1))?;
        }
        Ok(())
    }

    pub fn start(&mut self, regions: &[Region]) -> Result<(), String> {
        Self::check(regions)?;
        let dice = Dice::new(self.state.dice.seed());
        self.state = RunState { phase: Phase::Playing, dice, ..RunState::default() };
        self.enter(&regions[0], regions[0].steps()?[0][0]);
        Ok(())
    }

    /// What lies behind each door of this room. The last room has none.
    pub fn doors(&self, regions: &[Region]) -> Vec<RoomKind> {
        self.next_step(regions).map(|(_, _, doors)| doors).unwrap_or_default()
    }

    /// `door` must be one of `doors`. Leaving the last room wins, and scores the `lives` left.
    pub fn leave(&mut self, door: usize, regions: &[Region], lives: i64) {
        self.state.tally.add(Line::Rooms, self.room_points * (1 + self.state.kind.picks()));
        let Some((region, step, doors)) = self.next_step(regions) else {
            return self.win(lives);
        };
        self.state.region = region as i64;
        self.state.step = step as i64;
        self.enter(&regions[region], doors[door]);
    }

    pub fn lose(&mut self) {
        if self.is_playing() {
            self.state.phase = Phase::Lost;
        }
    }

    /// Returns the regenable health that is left.
    pub fn pass(&mut self, seconds: f64, regenable: i64, max_health: i64) -> i64 {
        let ticks = self.state.part_tick.ticks(seconds);
        self.state.ticks = self.state.ticks.saturating_add(ticks);
        self.fade.pass(&mut self.state.fade, ticks, regenable, max_health)
    }

    pub fn monster_health(&self, base: i64, elite: bool, regions: &[Region]) -> i64 {
        let in_region = self.region(regions).map_or(1.0, |region| region.monster_health);
        let by_rank = if elite { self.elite_health } else { 1.0 };
        share_of(base, in_region * by_rank).clamp(1, MAX_AMOUNT)
    }

    pub fn monster_damage(&self, base: i64, elite: bool, regions: &[Region]) -> i64 {
        share_of(base, self.monster_damage_factor(elite, regions)).min(MAX_AMOUNT)
    }

    pub fn monster_damage_factor(&self, elite: bool, regions: &[Region]) -> f64 {
        let in_region = self.region(regions).map_or(1.0, |region| region.monster_damage);
        let by_rank = if elite { self.elite_damage } else { 1.0 };
        in_region * by_rank * self.harshness[self.difficulty as usize]
    }

    fn region<'a>(&self, regions: &'a [Region]) -> Option<&'a Region> {
        regions.get(self.state.region as usize)
    }

    /// The region, the step in it and the doors to it.
    fn next_step(&self, regions: &[Region]) -> Option<(usize, usize, Vec<RoomKind>)> {
        let (region, step) = (self.state.region as usize, self.state.step as usize);
        let doors_at = |(region, step): (usize, usize)| {
            let doors = regions.get(region)?.steps().ok()?.get(step)?.clone();
            Some((region, step, doors))
        };
        let places = [(region, step + 1), (region + 1, 0)];
        places.into_iter().find_map(doors_at).filter(|_| self.is_playing())
    }

    /// No room comes again before all others of its kind have.
    pub(super) fn enter(&mut self, region: &Region, kind: RoomKind) {
        let visits = |room: &&String| self.state.visited.iter().filter(|seen| seen == room).count();
        let mut rooms = region.rooms(kind);
        let fewest = rooms.iter().map(visits).min();
        rooms.retain(|room| Some(visits(room)) == fewest);
        let room = self.state.dice.pick(&rooms).clone();
        self.state.visited.push(room);
        self.state.kind = kind;
    }

    fn win(&mut self, lives: i64) {
        let seconds_saved = (self.par_seconds - self.seconds()).max(0.0) as i64;
        self.state.tally.add(Line::Lives, lives * self.life_points);
        self.state.tally.add(Line::Time, seconds_saved * self.second_points);
        self.state.phase = Phase::Won;
    }
}
