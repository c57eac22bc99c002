//! One minute of one clock.

use super::pulse::{Due, PulseEvents};
use super::{Garden, Goal, Id, Key, Scene, Weather, WeatherEvent};
use crate::kit::Activity;
use std::ops::Range;

#[derive(Clone, Copy, Debug)]
pub struct Minute {
    pub clock: Id,
    pub activity: Activity,
    /// Since midnight of day 0.
    pub now: i64,
}

/// Minutes of one clock in which no plant has anything to do, as long as none changes.
pub(super) struct Lull {
    clock: Id,
    activity: Activity,
    minutes: Range<i64>,
}

impl Lull {
    fn covers(&self, minute: Minute) -> bool {
        self.clock == minute.clock
            && self.activity == minute.activity
            && self.minutes.contains(&minute.now)
    }
}

/// A weather on the minute's clock.
pub struct Sky<'a> {
    pub id: Id,
    pub weather: &'a mut Weather,
    pub schedule: Box<dyn Fn() -> Vec<WeatherEvent> + 'a>,
}

/// What happened, in the order in which to announce it.
#[derive(Debug, Default)]
pub struct MinuteEvents {
    /// The growers that reached another stage.
    pub grown: Vec<Key>,
    pub pulses: PulseEvents,
}

impl Garden {
    /// Each step sees what those before it did: a plant that grows up acts at once, in the new weather.
    pub fn pass_minute(
        &mut self,
        minute: Minute,
        skies: &mut [Sky],
        goals: &mut [&mut Goal],
        scene: &impl Scene,
    ) -> MinuteEvents {
        for sky in skies.iter_mut() {
            sky.weather.pass_minute(&sky.schedule);
        }
        let grown = self.grow(minute);
        let due = self.due_plants(minute, skies, scene);
        let pulses = self.pulse(&due, minute, scene);
        for goal in goals {
            goal.pass_minute(minute.now);
        }
        MinuteEvents { grown, pulses }
    }

    fn grow(&mut self, minute: Minute) -> Vec<Key> {
        let mut grown = Vec::new();
        for (key, grower) in self.growers.iter_mut() {
            if !grower.timing.follows(minute) {
                continue;
            }
            let before = grower.growth.stage();
            grower.growth.pass_minutes(1, &grower.species);
            let stage = grower.growth.stage();
            if stage == before {
                continue;
            }
            grown.push(key);
            if let Some(&plant) = grower.site.and_then(|node| self.plot_of_node.get(&node)) {
                self.plots[plant].site.plant.set_stage(stage);
                self.lull = None;
            }
        }
        grown
    }

    /// The plants with something to do, oldest first.
    fn due_plants(&mut self, minute: Minute, skies: &[Sky], scene: &impl Scene) -> Vec<Due> {
        let mut due = Vec::new();
        if self.lull.as_ref().is_some_and(|lull| lull.covers(minute)) {
            return due;
        }
        let mut modifiers = Modifiers::of(skies);
        let mut next_busy = i64::MAX;
        for (key, plot) in self.plots.iter_mut() {
            let site = &mut plot.site;
            if !site.timing.follows(minute) {
                continue;
            }
            let pulse = site.plant.pass_minute(minute.now);
            next_busy = next_busy.min(site.plant.next_busy_minute(minute.now));
            if !pulse.does_anything() {
                continue;
            }
            let modifier = site.weather.map_or(0, |weather| modifiers.get(weather, scene));
            due.push(Due::new(key, plot, pulse, modifier));
        }
        let minutes = minute.now + 1..next_busy;
        self.lull = Some(Lull { clock: minute.clock, activity: minute.activity, minutes });
        due.sort_by_key(|due| due.arrival);
        due
    }
}

/// The scene is asked for each weather only once.
struct Modifiers(Vec<Modifier>);

struct Modifier {
    weather: Id,
    value: i64,
}

impl Modifiers {
    fn of(skies: &[Sky]) -> Self {
        let modifier = |sky: &Sky| Modifier { weather: sky.id, value: sky.weather.modifier };
        Self(skies.iter().map(modifier).collect())
    }

    fn get(&mut self, weather: Id, scene: &impl Scene) -> i64 {
        if let Some(known) = self.0.iter().find(|known| known.weather == weather) {
            return known.value;
        }
        let value = scene.modifier(weather);
        self.0.push(Modifier { weather, value });
        value
    }
}
