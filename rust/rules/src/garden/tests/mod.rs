mod minutes;
mod parts;
mod scans;

use super::*;
use crate::combat::{Kind, StatsSummary};
use crate::kit::Activity;

const CLOCK: Id = 1;
const WEATHER: Id = 2;
const VIEWPORT: Id = 3;
const RUNNING: Timing = Timing { clock: Some(CLOCK), activity: Activity::Running };

#[derive(Default)]
struct Places {
    plants: Vec<Point>,
    entities: Vec<Point>,
}

impl Scene for Places {
    fn plant_position(&self, plant: Key) -> Point {
        self.plants[plant as usize]
    }

    fn entity_position(&self, entity: Key) -> Point {
        self.entities[entity as usize]
    }

    fn world(&self, viewport: Id) -> Id {
        viewport
    }

    fn modifier(&self, _weather: Id) -> i64 {
        0
    }
}

/// A garden where each entity has one target, with the same key.
#[derive(Default)]
struct Bed {
    garden: Garden,
    places: Places,
}

fn site(key: Key, effect_type: EffectType) -> Site {
    let plant = Plant { effect_type, ..Plant::default() };
    Site {
        plant,
        timing: RUNNING,
        weather: Some(WEATHER),
        node: -1 - Id::from(key),
        parent: None,
        viewport: VIEWPORT,
    }
}

fn node_of(entity: Key) -> Id {
    100 + Id::from(entity)
}

fn alive(kind: Kind) -> StatsSummary {
    StatsSummary {
        kind,
        is_alive: true,
        is_killable: true,
        is_replica: false,
        activity: Activity::Running,
    }
}

fn minute(now: i64) -> Minute {
    Minute { clock: CLOCK, activity: Activity::Running, now }
}

impl Bed {
    fn plant(&mut self, effect_type: EffectType, x: f32) -> Key {
        let key = self.places.plants.len() as Key;
        self.places.plants.push([x, 0.0]);
        self.garden.set_site(key, site(key, effect_type));
        key
    }

    fn creature(&mut self, summary: StatsSummary, x: f32) -> Key {
        let key = self.places.entities.len() as Key;
        self.places.entities.push([x, 0.0]);
        self.garden.add_entity(key, node_of(key), VIEWPORT);
        self.garden.set_target(key, key, summary);
        key
    }

    fn pulses_at(&mut self, now: i64) -> PulseEvents {
        self.garden.pass_minute(minute(now), &mut [], &mut [], &self.places).pulses
    }

    fn scan(&mut self) -> Vec<Crossing> {
        let mut scan = self.garden.begin_scan(&self.places);
        let mut all = Vec::new();
        let mut crossings = Vec::new();
        while self.garden.next_crossings(&mut scan, &mut crossings) {
            for &crossing in &crossings {
                assert!(self.garden.cross(&scan, crossing));
                all.push(crossing);
            }
        }
        all
    }
}
