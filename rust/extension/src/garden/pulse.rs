//! One minute of every plant on a clock. Health changes once for each target, by the sum.

use super::world::{self, World, position};
use super::{Minute, PlantAreaOfEffect, Weather};
use crate::kit::{self, prelude::*};
use arcade_rules::garden::Pulse;
use arcade_rules::stats::{Kind, Wound};

struct Due {
    site: usize,
    pulse: Pulse,
    modifier: i64,
}

/// What a plant announces once every target's health has changed.
enum Deed {
    Effect { entity: usize, amount: i64 },
    Sound,
}

/// One living CombatStats, and what this minute does to it.
struct Target {
    kind: Kind,
    change: i64,
    eaten: bool,
}

/// By entity key, a range of `targets`: one for each of its stats, `None` for the dead and the paused.
struct Ledger {
    minute: Minute,
    first: Vec<Option<usize>>,
    targets: Vec<Option<Target>>,
}

impl Ledger {
    fn of(&mut self, world: &World, entity: usize) -> impl Iterator<Item = &mut Target> + use<'_> {
        let stats = &world.entities[entity].stats;
        let first = *self.first[entity].get_or_insert_with(|| {
            self.targets.extend(stats.iter().map(|stats| {
                let stats = stats.bind();
                let takes_part = stats.core.activity.keeps_time_with(self.minute.activity);
                (takes_part && !stats.life.is_dead()).then(|| Target {
                    kind: stats.body_kind,
                    change: 0,
                    eaten: false,
                })
            }));
            self.targets.len() - stats.len()
        });
        self.targets[first..first + stats.len()].iter_mut().flatten().filter(|target| !target.eaten)
    }
}

pub fn run(minute: Minute) {
    world::with(|world| {
        let due = due_plants(world, minute);
        if due.is_empty() {
            return;
        }
        world.locate();
        let mut ledger =
            Ledger { minute, first: vec![None; world.entities.capacity()], targets: Vec::new() };
        let (mut found, mut deeds, mut meals) = (Vec::new(), Vec::new(), Vec::new());
        for due in &due {
            world.search(&world.sites[due.site], &mut found);
            if !found.is_empty() {
                act(world, due, &found, &mut ledger, &mut deeds);
                eat(world, due, &mut found, &mut ledger, &mut meals);
            }
        }
        settle(world, &ledger);
        for (plant, deed) in deeds {
            match deed {
                Deed::Effect { entity, amount } => {
                    plant.effect_applied(&world.entities[entity].node, amount)
                }
                Deed::Sound => plant.sound_requested(),
            }
        }
        for (plant, animal) in meals {
            plant.entity_eaten(&animal);
            Outbox::of(&animal).then(|mut animal| {
                animal.queue_free();
                // Announced now, while a handler may still do anything with it.
                world::remove_entity(animal.instance_id());
                kit::flush();
            });
        }
    });
}

fn due_plants(world: &mut World, minute: Minute) -> Vec<Due> {
    let mut last_weather = (None, 0);
    let mut due = Vec::new();
    for (key, site) in &mut world.sites {
        let mut guard = site.area.bind_mut();
        let area = &mut *guard;
        if !minute.reaches(&area.core, &mut area.clock) {
            continue;
        }
        let pulse = area.plant.pass_minute(minute.now, || {
            area.custom_effect.as_ref().map(|custom| custom.bind().effect)
        });
        if pulse == Pulse::default() {
            continue;
        }
        let weather = area.weather.or_nearest(&area.core);
        if weather != last_weather.0 {
            let found = weather.and_then(|id| Gd::<Weather>::try_from_instance_id(id).ok());
            last_weather = (weather, found.map_or(0, |weather| weather.bind().sky.modifier));
        }
        due.push(Due { site: key, pulse, modifier: last_weather.1 });
    }
    due
}

fn act(
    world: &World,
    due: &Due,
    found: &[usize],
    ledger: &mut Ledger,
    deeds: &mut Vec<(Outbox<PlantAreaOfEffect>, Deed)>,
) {
    let (plant, mut player_near) = (Outbox::of(&world.sites[due.site].area), false);
    for &entity in found {
        for target in ledger.of(world, entity) {
            player_near |= target.kind == Kind::Player;
            let amount =
                due.pulse.effect.map_or(0, |effect| effect.amount(target.kind, due.modifier));
            if amount != 0 {
                target.change += amount;
                deeds.push((plant, Deed::Effect { entity, amount }));
            }
        }
    }
    if due.pulse.sounds && player_near {
        deeds.push((plant, Deed::Sound));
    }
}

fn eat(
    world: &World,
    due: &Due,
    found: &mut [usize],
    ledger: &mut Ledger,
    meals: &mut Vec<(Outbox<PlantAreaOfEffect>, Gd<Node2D>)>,
) {
    let (site, mut appetite) = (&world.sites[due.site], due.pulse.appetite);
    if appetite == 1 {
        let centre = Vector2::from_array(site.position());
        let distance = |entity: &usize| {
            Vector2::from_array(position(&world.entities[*entity].node)).distance_to(centre)
        };
        found.sort_by(|a, b| distance(a).total_cmp(&distance(b)));
    }
    for &entity in found.iter() {
        if appetite == 0 {
            return;
        }
        let animals = ledger.of(world, entity).filter(|target| target.kind == Kind::Animal);
        if animals.map(|animal| animal.eaten = true).count() > 0 {
            appetite -= 1;
            site.area.clone().bind_mut().plant.swallow();
            meals.push((Outbox::of(&site.area), world.entities[entity].node.clone()));
        }
    }
}

fn settle(world: &mut World, ledger: &Ledger) {
    for (key, entity) in &mut world.entities {
        let Some(first) = ledger.first[key] else { continue };
        for (stats, target) in entity.stats.iter_mut().zip(&ledger.targets[first..]) {
            match *target {
                Some(Target { eaten: true, .. }) => kit::edit(stats, |stats, _| stats.life.kill()),
                Some(Target { change: gain @ 1.., .. }) => {
                    kit::edit(stats, |stats, out| stats.recover(|life| life.heal(gain), out));
                }
                Some(Target { change: loss @ ..=-1, .. }) => {
                    kit::edit(stats, |stats, out| {
                        stats.suffer(-loss, Wound::Lasting, None, false, out)
                    });
                }
                _ => {}
            }
        }
    }
}
