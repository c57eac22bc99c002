//! What the plants that are due do to those in range. Health changes once for each target, by the sum.

use super::survey::{Sighting, Survey};
use super::world::{Entity, Plot, Target};
use super::{Appetite, Garden, Key, Minute, Point, Pulse, Scene};
use crate::combat::{HitNumbers, Host, Kind, Name, Stats, StatsSummary};
use crate::kit::Named;
use std::ops::Range;

const KINDS: usize = Kind::ALL.len();

#[derive(Debug, Default)]
pub struct PulseEvents {
    pub target_events: Vec<TargetEvent>,
    pub plant_events: Vec<PlantEvent>,
    pub shares: Vec<Share>,
    pub meals: Vec<Meal>,
}

/// What becomes of one target. It is for the caller to carry out.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum TargetEvent {
    Dosed { target: Key, doses: Doses },
    Eaten { target: Key, plant: Key },
}

/// What a minute's pulses add up to for one target.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Doses {
    pub harm: i64,
    pub healing: i64,
    /// The plant with the most harm in it or, with no harm, the most healing.
    pub plant: Key,
    plants_share: i32,
}

impl Doses {
    /// Harm to plants is decay, and to all else poison.
    pub fn damage_type(kind: Kind) -> Name {
        Name::new_static(if kind == Kind::Plant { "decay" } else { "poison" })
    }

    /// They are one hit, which harms or heals. Healing the unhurt is none.
    pub fn hit<H: Host>(&self, stats: &Stats<H>) -> Option<HitNumbers> {
        let healing = stats.healing_from(self.healing as f64);
        let gain =
            healing - stats.after_resistance(self.harm as f64, &Self::damage_type(stats.kind));
        if gain < 0.0 {
            return Some(HitNumbers { healing_offset: healing, ..HitNumbers::hazard(self.harm) });
        }
        let heals = gain > 0.0 && !stats.health.gauge().is_full();
        // Landing multiplies by `healing_taken` again.
        heals.then(|| HitNumbers {
            heals,
            amount: gain / stats.healing_from(1.0),
            ..HitNumbers::hazard(0)
        })
    }

    pub(super) fn add(&mut self, plant: Key, amount: i32) {
        let leads = if amount < 0 {
            self.harm -= i64::from(amount);
            amount < self.plants_share
        } else {
            self.healing += i64::from(amount);
            self.harm == 0 && amount > self.plants_share
        };
        if leads {
            self.plant = plant;
            self.plants_share = amount;
        }
    }
}

/// What one plant did, other than eat.
#[derive(Clone, Debug, PartialEq)]
pub struct PlantEvent {
    pub plant: Key,
    /// Its part of [`PulseEvents::shares`].
    pub shares: Range<usize>,
    pub sounds: bool,
}

/// One plant's part of a change in health. It is small because a crowd has millions.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Share {
    pub entity: Key,
    pub amount: i32,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Meal {
    pub plant: Key,
    pub entity: Key,
}

pub(super) struct Due {
    plant: Key,
    pub arrival: u64,
    pulse: Pulse,
    /// By kind, in the present weather.
    amounts: [i32; KINDS],
}

impl Due {
    pub fn new(plant: Key, plot: &Plot, pulse: Pulse, modifier: i64) -> Self {
        let mut amounts = [0; KINDS];
        if let Some(effect) = plot.site.plant.effect().filter(|_| pulse.has_effect) {
            for &kind in Kind::ALL {
                amounts[kind as usize] = effect.amount(kind, modifier) as i32;
            }
        }
        Self { plant, arrival: plot.arrival, pulse, amounts }
    }

    fn concerns(&self, kind: Kind) -> bool {
        self.amounts[kind as usize] != 0
            || (kind == Kind::Animal && self.pulse.appetite != Appetite::None)
            || (kind == Kind::Player && self.pulse.sounds)
    }
}

impl Target {
    fn takes_part(&self, minute: Minute) -> bool {
        let is_awake = self.summary.activity.keeps_time_with(minute.activity);
        is_awake && self.summary.is_alive && self.eaten_by.is_none()
    }

    fn is_prey(&self, minute: Minute) -> bool {
        let StatsSummary { kind, is_killable, is_replica, .. } = self.summary;
        self.takes_part(minute) && kind == Kind::Animal && is_killable && !is_replica
    }
}

impl Garden {
    pub(super) fn pulse(&mut self, due: &[Due], minute: Minute, scene: &impl Scene) -> PulseEvents {
        let mut events = PulseEvents::default();
        if due.is_empty() {
            return events;
        }
        let mut survey = self.survey_targets(due, minute, scene);
        if survey.last_seen.is_empty() {
            return events;
        }
        let mut near = Vec::new();
        for due in due {
            let site = &self.plots[due.plant].site;
            let centre = survey.centre(due.plant, site, scene);
            survey.search(site, centre, &mut near);
            self.affect(due, &near, minute, &mut events);
            self.eat(due, centre.point, &near, minute, &mut events);
        }
        if survey.is_crowded() {
            self.note_crowding();
        }
        self.decide_fates(&survey.last_seen, &mut events);
        events
    }

    /// Positions are the costly part, so it leaves out the kinds that no plant would touch.
    fn survey_targets(&self, due: &[Due], minute: Minute, scene: &impl Scene) -> Survey {
        let mut is_concerned = [false; KINDS];
        for &kind in Kind::ALL {
            is_concerned[kind as usize] = due.iter().any(|due| due.concerns(kind));
        }
        let matters = |target: &Target| {
            is_concerned[target.summary.kind as usize] && target.takes_part(minute)
        };
        Survey::of(self, scene, |entity| entity.targets.iter().any(matters))
    }

    fn affect(&mut self, due: &Due, near: &[Sighting], minute: Minute, events: &mut PulseEvents) {
        let first_share = events.shares.len();
        let mut is_player_near = false;
        for &Sighting { entity, .. } in near {
            for target in &mut self.entities[entity].targets {
                if !target.takes_part(minute) {
                    continue;
                }
                is_player_near |= target.summary.kind == Kind::Player;
                let amount = due.amounts[target.summary.kind as usize];
                if amount != 0 && !target.summary.is_replica {
                    target.doses.add(due.plant, amount);
                    events.shares.push(Share { entity, amount });
                }
            }
        }
        let shares = first_share..events.shares.len();
        let sounds = due.pulse.sounds && is_player_near;
        if sounds || !shares.is_empty() {
            events.plant_events.push(PlantEvent { plant: due.plant, shares, sounds });
        }
    }

    fn eat(
        &mut self,
        due: &Due,
        centre: Point,
        near: &[Sighting],
        minute: Minute,
        events: &mut PulseEvents,
    ) {
        let has_prey = |entity: &Entity| entity.targets.iter().any(|target| target.is_prey(minute));
        let prey = near.iter().filter(|sighting| has_prey(&self.entities[sighting.entity]));
        let eaten: Vec<&Sighting> = match due.pulse.appetite {
            Appetite::None => return,
            Appetite::Nearest => self.nearest(prey, centre).into_iter().collect(),
            Appetite::All => prey.collect(),
        };
        for &Sighting { entity, .. } in eaten {
            for target in &mut self.entities[entity].targets {
                if target.is_prey(minute) {
                    target.eaten_by = Some(due.plant);
                }
            }
            self.plots[due.plant].site.plant.swallow();
            events.meals.push(Meal { plant: due.plant, entity });
        }
    }

    /// Of two as near, the one that came first.
    fn nearest<'a>(
        &self,
        last_seen: impl Iterator<Item = &'a Sighting>,
        [x, y]: Point,
    ) -> Option<&'a Sighting> {
        let distance = |sighting: &Sighting| (sighting.point[0] - x).hypot(sighting.point[1] - y);
        let arrival = |sighting: &Sighting| self.entities[sighting.entity].arrival;
        last_seen
            .min_by(|a, b| distance(a).total_cmp(&distance(b)).then(arrival(a).cmp(&arrival(b))))
    }

    fn decide_fates(&mut self, last_seen: &[Sighting], events: &mut PulseEvents) {
        for sighting in last_seen {
            for target in &mut self.entities[sighting.entity].targets {
                let doses = std::mem::take(&mut target.doses);
                if let Some(plant) = target.eaten_by.take() {
                    events.target_events.push(TargetEvent::Eaten { target: target.key, plant });
                } else if doses != Doses::default() {
                    events.target_events.push(TargetEvent::Dosed { target: target.key, doses });
                }
            }
        }
    }
}
