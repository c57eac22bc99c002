//! One minute of every plant on a clock. Health changes once for each target, by the sum.

use super::Weather;
use super::world::{self, World, position};
use crate::kit::{self, Signal, prelude::*};
use arcade_rules::garden::Pulse;
use arcade_rules::stats::{Kind, Wound};

struct Due {
    site: usize,
    pulse: Pulse,
    modifier: i64,
}

/// One living CombatStats, and what this minute does to it.
struct Target {
    kind: Kind,
    change: i64,
    eaten: bool,
}

/// By entity key, a range of `targets`: one for each of its stats, `None` for the dead.
struct Ledger {
    first: Vec<Option<usize>>,
    targets: Vec<Option<Target>>,
}

impl Ledger {
    fn of(&mut self, world: &World, entity: usize) -> impl Iterator<Item = &mut Target> + use<'_> {
        let stats = &world.entities[entity].stats;
        let first = *self.first[entity].get_or_insert_with(|| {
            self.targets.extend(stats.iter().map(|stats| {
                let stats = stats.bind();
                (!stats.life.is_dead()).then(|| Target {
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

pub fn run(clock: &Gd<Node>, now: i64) {
    world::with(|world| {
        let due = due_plants(world, clock, now);
        if due.is_empty() {
            return;
        }
        world.locate();
        let mut ledger =
            Ledger { first: vec![None; world.entities.capacity()], targets: Vec::new() };
        let (mut found, mut signals, mut meals) = (Vec::new(), Vec::new(), Vec::new());
        for due in &due {
            world.search(&world.sites[due.site], &mut found);
            if !found.is_empty() {
                act(world, due, &found, &mut ledger, &mut signals);
                eat(world, due, &mut found, &mut ledger, &mut meals);
            }
        }
        settle(world, &ledger);
        signals.into_iter().for_each(kit::post);
        for (plant, animal) in meals {
            signal!(plant, "entity_eaten", &animal);
            Outbox::of(&animal).then(|mut animal: Gd<Node>| {
                animal.queue_free();
                // Announced now, while a handler may still do anything with it.
                world::remove_entity(animal.instance_id()).into_iter().for_each(kit::emit_now);
            });
        }
    });
}

fn due_plants(world: &mut World, clock: &Gd<Node>, now: i64) -> Vec<Due> {
    let (clock_id, clock_runs) =
        (clock.instance_id(), clock.is_inside_tree() && clock.can_process());
    let mut last_weather = (None, 0);
    let mut due = Vec::new();
    for (key, site) in &mut world.sites {
        let own = Outbox::of(&site.area);
        let mut guard = site.area.bind_mut();
        let area = &mut *guard;
        if area.nearest_clock.or_linked(&area.clock, own) != Some(clock_id) {
            continue;
        }
        let pulse = area
            .plant
            .pass_minute(now, || area.custom_effect.as_ref().map(|custom| custom.bind().effect));
        // A clock turned by hand during a pause still works its plants.
        if pulse == Pulse::default() || (clock_runs && !area.base().can_process()) {
            continue;
        }
        let weather = area.nearest_weather.or_linked(&area.weather, own);
        if weather != last_weather.0 {
            let found = weather.and_then(|id| Gd::<Weather>::try_from_instance_id(id).ok());
            last_weather = (weather, found.map_or(0, |weather| weather.bind().sky.modifier));
        }
        due.push(Due { site: key, pulse, modifier: last_weather.1 });
    }
    due
}

fn act(world: &World, due: &Due, found: &[usize], ledger: &mut Ledger, signals: &mut Vec<Signal>) {
    let (plant, mut player_near) = (world.sites[due.site].area.instance_id_unchecked(), false);
    for &entity in found {
        for target in ledger.of(world, entity) {
            player_near |= target.kind == Kind::Player;
            let amount =
                due.pulse.effect.map_or(0, |effect| effect.amount(target.kind, due.modifier));
            if amount != 0 {
                target.change += amount;
                let arguments = [(&world.entities[entity].node).into(), amount.into()];
                signals.push(Signal::new(plant, "effect_applied", arguments));
            }
        }
    }
    if due.pulse.sounds && player_near {
        signals.push(Signal::new(plant, "sound_requested", []));
    }
}

fn eat(
    world: &World,
    due: &Due,
    found: &mut [usize],
    ledger: &mut Ledger,
    meals: &mut Vec<(Outbox, Gd<Node2D>)>,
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
