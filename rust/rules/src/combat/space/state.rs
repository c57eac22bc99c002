//! The saved state of a space. It holds each projectile's numbers, since a save never loads a Resource.

use super::shot::{Memory, Shot};
use super::{Boost, Creature, Flight, MAX_COORDINATE, StoredProjectile, Vec3, Volley};
use crate::combat::{Attribute, Offence, Source};
use crate::files::{Fault, Format, Migration, check_range, check_that};
use crate::kit::{Stepper, ticks};
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};
use std::collections::BTreeMap;

#[derive(Serialize, Deserialize)]
pub struct SpaceState {
    volleys: Vec<StoredVolley>,
    /// The paths from the space to the stats that shots name, by their place in this list.
    creatures: Vec<String>,
    shots: Vec<StoredShot>,
    part_tick: Stepper,
}

#[derive(Serialize, Deserialize)]
pub struct StoredVolley {
    pub projectile: StoredProjectile,
    pub boost: Boost,
    pub source: Option<Source>,
    /// The path to its attacker's stats.
    pub attacker: Option<String>,
    pub team: i64,
    pub offence: Option<Offence>,
    /// The attacker's, for the statuses that its hit leaves.
    pub attributes: Option<Vec<(Attribute, f64)>>,
    pub is_triggered: bool,
    /// For a designer's projectile, which follows today's Resource with its id.
    pub origin: Option<String>,
}

#[derive(Serialize, Deserialize)]
struct StoredShot {
    volley: usize,
    position: [f32; 3],
    heading: [f32; 3],
    step: f32,
    ticks_left: u32,
    memory: Option<StoredMemory>,
}

#[derive(Serialize, Deserialize)]
struct StoredMemory {
    pierced: u32,
    struck: Vec<usize>,
    refused_by: Vec<usize>,
    quarry: Option<usize>,
}

/// Version 1 did not tell a designer's projectile from a script's copy, so each keeps its numbers.
fn add_origins(_: &mut Map<String, Value>) {}

impl Format for SpaceState {
    const MIGRATIONS: &[Migration] = &[add_origins];

    fn check(&self) -> Result<(), Fault> {
        check_range("shots", self.shots.len(), 0, Flight::<()>::MAX_SHOTS)?;
        self.volleys.iter().try_for_each(StoredVolley::check)?;
        self.shots.iter().try_for_each(|shot| shot.check(self))
    }

    fn node_paths(&mut self) -> Vec<&mut String> {
        let of_volleys = self.volleys.iter_mut().flat_map(|volley| {
            let source = volley.source.as_mut().and_then(Source::path_mut);
            source.into_iter().chain(&mut volley.attacker)
        });
        of_volleys.chain(&mut self.creatures).collect()
    }
}

impl StoredVolley {
    fn check(&self) -> Result<(), Fault> {
        self.projectile.check()?;
        self.boost.check()?;
        self.offence.iter().try_for_each(Offence::check)?;
        let mut values = self.attributes.iter().flatten().map(|(_, value)| *value);
        values
            .try_for_each(|value| check_range("attributes", value, -Attribute::MAX, Attribute::MAX))
    }
}

impl StoredShot {
    fn check(&self, state: &SpaceState) -> Result<(), Fault> {
        let volley = state
            .volleys
            .get(self.volley)
            .ok_or_else(|| Fault::at("volley", "is not in \"volleys\""))?;
        let life = ticks(volley.projectile.numbers.seconds).max(1) as u32;
        let furthest = 4.0 * MAX_COORDINATE;
        check_range("ticks_left", self.ticks_left, 1, life)?;
        check_range("step", self.step, 0.0, MAX_COORDINATE)?;
        self.position
            .iter()
            .try_for_each(|each| check_range("position", *each, -furthest, furthest))?;
        check_that(Vec3::from(self.heading).is_normalized(), "heading", "must have a length of 1")?;
        let Some(StoredMemory { pierced, struck, refused_by, quarry }) = &self.memory else {
            return Ok(());
        };
        check_range("pierced", *pierced, 0, u32::MAX / 2)?;
        let are_listed =
            struck.iter().chain(refused_by).chain(quarry).all(|each| *each < state.creatures.len());
        check_that(are_listed, "memory", "names one who is not in \"creatures\"")
    }
}

impl<T> Flight<T> {
    /// Those of `volleys` in flight, each once, in the order of its first shot.
    fn keys_in_use(&self) -> Vec<usize> {
        let mut is_listed = vec![false; self.volleys.capacity()];
        let keys = self.in_flight().map(|shot| shot.volley as usize);
        keys.filter(|key| !std::mem::replace(&mut is_listed[*key], true)).collect()
    }

    /// A creature with no path is left out.
    pub fn state(
        &self,
        store: impl FnMut(&Volley<T>) -> StoredVolley,
        path_to: impl Fn(Creature) -> Option<String>,
    ) -> SpaceState {
        let keys = self.keys_in_use();
        let places = BTreeMap::from_iter(keys.iter().copied().zip(0..));
        let (mut creatures, mut known) = (Vec::new(), BTreeMap::new());
        let mut place_of = |creature: &Creature| {
            *known.entry(*creature).or_insert_with(|| {
                creatures.push(path_to(*creature)?);
                Some(creatures.len() - 1)
            })
        };
        let shots = self.in_flight().map(|shot| StoredShot {
            volley: places[&(shot.volley as usize)],
            position: shot.position.into(),
            heading: shot.heading.into(),
            step: shot.step,
            ticks_left: shot.ticks_left,
            memory: shot.memory.as_ref().map(|memory| StoredMemory {
                pierced: memory.pierced,
                struck: memory.struck.iter().filter_map(&mut place_of).collect(),
                refused_by: memory.refused_by.iter().filter_map(&mut place_of).collect(),
                quarry: memory.quarry.as_ref().and_then(&mut place_of),
            }),
        });
        let shots = shots.collect();
        let volleys = keys.iter().map(|key| &self.volleys[*key]).map(store).collect();
        SpaceState { volleys, creatures, shots, part_tick: self.part_tick }
    }

    /// For an empty flight. `revive` may give a volley today's numbers.
    pub fn restore(
        &mut self,
        state: SpaceState,
        mut revive: impl FnMut(&mut StoredVolley) -> T,
        mut name: impl FnMut(String) -> Creature,
    ) {
        let add = |mut stored: StoredVolley| {
            let payload = revive(&mut stored);
            self.add_volley(stored.projectile.numbers, stored.boost, payload)
        };
        let keys = Vec::from_iter(state.volleys.into_iter().map(add));
        let creatures = Vec::from_iter(state.creatures.into_iter().map(&mut name));
        let found = |places: Vec<usize>| places.into_iter().map(|place| creatures[place]).collect();
        self.part_tick = state.part_tick;
        self.shots.extend(state.shots.into_iter().map(|stored| {
            let volley = &mut self.volleys[keys[stored.volley]];
            volley.shots += 1;
            Shot {
                position: stored.position.into(),
                step: stored.step,
                heading: stored.heading.into(),
                radius: volley.ballistics.radius,
                ticks_left: stored.ticks_left.min(ticks(volley.projectile.seconds).max(1) as u32),
                volley: keys[stored.volley] as u32,
                memory: stored.memory.map(|memory| {
                    Box::new(Memory {
                        pierced: memory.pierced,
                        struck: found(memory.struck),
                        refused_by: found(memory.refused_by),
                        quarry: memory.quarry.map(|place| creatures[place]),
                        serial: None,
                    })
                }),
            }
        }));
    }

    /// Gives each creature that a shot remembers another name, or with None forgets it.
    pub fn rename_creatures(&mut self, rename: impl Fn(Creature) -> Option<Creature>) {
        for memory in self.shots.iter_mut().filter_map(|shot| shot.memory.as_mut()) {
            for list in [&mut memory.struck, &mut memory.refused_by] {
                *list = list.iter().copied().filter_map(&rename).collect();
            }
            memory.quarry = memory.quarry.and_then(&rename);
        }
    }

    pub fn payloads(&mut self) -> impl Iterator<Item = &mut T> {
        self.volleys.iter_mut().map(|(_, volley)| &mut volley.payload)
    }

    fn in_flight(&self) -> impl Iterator<Item = &Shot> {
        self.shots.iter().filter(|shot| shot.ticks_left > 0)
    }
}
