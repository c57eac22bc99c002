//! Has the garden live through a minute, then carries out and announces what happened in it.

use super::world::{self, garden, with_nodes};
use super::{GameClock, GardenGoal, PlantAreaOfEffect, Weather, creatures, weather, wiring};
use crate::combat::{Delivery, PendingHit, Source, StatsHandle};
use crate::kit::{NodeId, prelude::*};
use arcade_rules::garden::{
    Doses, Key, Meal, Minute, MinuteEvents, PlantEvent, Share, Sky, TargetEvent,
};

/// With more shares than this, each plant's signals are made only in its turn, and only if heard.
const QUEUED_AT_ONCE: usize = 256;

pub(super) fn run(minute: Minute, clock: Outbox<GameClock>) {
    wiring::refresh();
    let mut weathers = kit::members::<Weather>();
    let mut goals = kit::members::<GardenGoal>();
    let MinuteEvents { grown, pulses } = simulate(minute, &mut weathers, &mut goals);
    world::report_crowding();

    for weather in &mut weathers {
        kit::edit(weather, |_, _| {});
    }
    for key in grown {
        let mut growth = with_nodes(|nodes| nodes.growths[key].clone());
        kit::edit(&mut growth, |growth, _| growth.show_new_stage());
    }
    for event in pulses.target_events {
        carry_out(event);
    }
    announce_plant_events(pulses.plant_events, pulses.shares, clock);
    for meal in pulses.meals {
        announce_meal(meal);
    }
    for goal in &mut goals {
        kit::edit(goal, |_, _| {});
    }
}

fn simulate(
    minute: Minute,
    weathers: &mut [Gd<Weather>],
    goals: &mut [Gd<GardenGoal>],
) -> MinuteEvents {
    let mut weathers = Vec::from_iter(weathers.iter_mut().map(Gd::bind_mut));
    let mut goals = Vec::from_iter(goals.iter_mut().map(Gd::bind_mut));
    weathers.retain_mut(|weather| weather.timing().follows(minute));
    goals.retain_mut(|goal| goal.timing().follows(minute));

    let mut skies = Vec::new();
    for node in &mut weathers {
        node.need_seed();
        let id = node.base().instance_id_unchecked().to_i64();
        let Weather { sky, events, .. } = &mut **node;
        skies.push(Sky { id, weather: sky, schedule: Box::new(|| weather::schedule(events)) });
    }
    let mut goals = Vec::from_iter(goals.iter_mut().map(|node| &mut node.goal));
    with_nodes(|nodes| garden().pass_minute(minute, &mut skies, &mut goals, nodes))
}

fn carry_out(event: TargetEvent) {
    let stats = |target| with_nodes(|nodes| nodes.targets[target].clone());
    let source = |plant| Source::Node(with_nodes(|nodes| nodes.plant(plant).id));
    match event {
        TargetEvent::Dosed { target, doses } => dose(&stats(target), doses, source(doses.plant)),
        TargetEvent::Eaten { target, plant } => stats(target).kill(&source(plant)),
    }
}

fn dose(target: &StatsHandle, doses: Doses, plant: Source) {
    if let Some((numbers, kind)) = target.read(|stats| Some((doses.hit(stats)?, stats.kind))) {
        let hit = PendingHit::new(numbers, Doses::damage_type(kind), plant);
        target.take_hit_soon(hit, Delivery::default());
    }
}

fn announce_plant_events(
    plant_events: Vec<PlantEvent>,
    shares: Vec<Share>,
    clock: Outbox<GameClock>,
) {
    if shares.len() <= QUEUED_AT_ONCE {
        return with_nodes(|nodes| {
            for event in &plant_events {
                announce_plant_event(nodes.plant(event.plant), event, &shares, |key| {
                    nodes.entity(key)
                });
            }
        });
    }
    // Handlers may give these keys to other nodes before the last batch.
    let plants = with_nodes(|nodes| nodes.plants.ids());
    let entities = with_nodes(|nodes| nodes.entities.ids());
    let id = |ids: &[Option<InstanceId>], key: Key| ids[key as usize].expect("a key in use");
    let mut plant_events = plant_events.into_iter();
    clock.in_batches(move || {
        let plant_of =
            |event: &PlantEvent| Outbox::<PlantAreaOfEffect>::to(id(&plants, event.plant));
        let is_heard = |event: &PlantEvent| {
            event.sounds || plant_of(event).is_heard(PlantAreaOfEffect::EFFECT_APPLIED)
        };
        let Some(event) = plant_events.find(is_heard) else { return false };
        let plant = plant_of(&event);
        announce_plant_event(plant, &event, &shares, |key| NodeId(id(&entities, key)));
        true
    });
}

fn announce_plant_event(
    plant: Outbox<PlantAreaOfEffect>,
    event: &PlantEvent,
    shares: &[Share],
    entity: impl Fn(Key) -> NodeId,
) {
    for share in &shares[event.shares.clone()] {
        plant.effect_applied(entity(share.entity), i64::from(share.amount));
    }
    if event.sounds {
        plant.sound_requested();
    }
}

fn announce_meal(meal: Meal) {
    with_nodes(|nodes| {
        nodes.plant(meal.plant).entity_eaten(nodes.entity(meal.entity));
        Outbox::of(&nodes.entities[meal.entity]).then(|mut animal| {
            animal.queue_free();
            // Announced now, while a handler may still do anything with it.
            creatures::remove_body(animal.instance_id());
            kit::flush();
        });
    });
}
