//! Runs the garden's scans, and announces who entered and left each plant's range.

use super::world::{self, garden, with_nodes};
use super::{PlantAreaOfEffect, wiring};
use crate::kit::prelude::*;
use arcade_rules::garden::{Crossing, Key, Scan};
use std::cell::Cell;

/// The longest wait between scans, safely under the promised 0.1 s.
const SCAN_SECONDS: f64 = 0.09;
/// Asking whether a plant has listeners costs about as much as this many unheard signals.
const WORTH_ASKING: usize = 3;

thread_local! {
    static IS_SCANNING: Cell<bool> = const { Cell::new(false) };
}

/// Scans run only while there is both a plant and something for it to find.
fn is_needed() -> bool {
    with_nodes(|nodes| !nodes.plants.is_empty() && !nodes.entities.is_empty())
}

pub(super) fn keep_scanning(newcomer: &Node) {
    if !is_needed() || IS_SCANNING.replace(true) {
        return;
    }
    let tree = Outbox::of(&newcomer.get_tree());
    let mut waited = SCAN_SECONDS;
    kit::every_frame(move |seconds| {
        waited += seconds;
        if waited + seconds > SCAN_SECONDS {
            waited = 0.0;
            tree.then(|_| scan());
            kit::flush();
        }
        IS_SCANNING.set(is_needed());
        IS_SCANNING.get()
    });
}

fn scan() {
    // So that a new level's first minute does not have to.
    wiring::refresh();
    let mut scan = with_nodes(|nodes| garden().begin_scan(nodes));
    let mut crossings = Vec::new();
    while garden().next_crossings(&mut scan, &mut crossings) {
        if crossings.len() >= WORTH_ASKING && !is_heard(crossings[0].plant) {
            let mut garden = garden();
            for &crossing in &crossings {
                garden.cross(&scan, crossing);
            }
            continue;
        }
        for &crossing in &crossings {
            announce(&scan, crossing);
        }
    }
    world::report_crowding();
}

fn is_heard(plant: Key) -> bool {
    let signals = [PlantAreaOfEffect::ENTITY_ENTERED, PlantAreaOfEffect::ENTITY_EXITED];
    with_nodes(|nodes| signals.iter().any(|signal| nodes.plants[plant].has_connections(*signal)))
}

/// At once, since a handler may free either side of the next one.
fn announce(scan: &Scan, crossing: Crossing) {
    if !garden().cross(scan, crossing) {
        return;
    }
    with_nodes(|nodes| {
        let plant = nodes.plant(crossing.plant).urgent();
        if crossing.is_entry {
            plant.entity_entered(nodes.entity(crossing.entity));
        } else {
            plant.entity_exited(nodes.entity(crossing.entity));
        }
    });
    kit::flush();
}
