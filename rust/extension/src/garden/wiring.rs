//! What can outdate the garden's copy of a plant with no change to the plant itself: a clock or a
//! weather that comes or goes, an edited Resource, or a new node beside a growth.

use super::{GameClock, PlantAreaOfEffect, PlantGrowth, world};
use crate::kit::{Core, local, prelude::*};
use arcade_rules::garden::{Key, Timing};
use std::collections::{BTreeSet, HashMap};
use std::sync::atomic::{AtomicBool, Ordering};

static HAS_CHANGED: AtomicBool = AtomicBool::new(false);

pub(super) fn note_change() {
    HAS_CHANGED.store(true, Ordering::Relaxed);
}

/// Before a plant or a growth enters. What changed in an empty garden outdated nothing.
pub(super) fn note_follower() {
    if world::with_nodes(|nodes| nodes.plants.is_empty() && nodes.growths.is_empty()) {
        HAS_CHANGED.store(false, Ordering::Relaxed);
    }
}

/// A field of each node that others look for.
#[derive(Default)]
pub(super) struct Landmark;

impl Landmark {
    pub fn notice(&self, notice: Notice) {
        if matches!(notice, Notice::EnterTree | Notice::ExitTree) {
            note_change();
        }
    }
}

/// A linked node counts until it is freed, also outside the tree.
impl Drop for Landmark {
    fn drop(&mut self) {
        note_change();
    }
}

pub(super) fn timing(follower: &Core, its_clock: &mut Link<GameClock>) -> Timing {
    let clock = its_clock.or_nearest(follower).map(InstanceId::to_i64);
    Timing { clock, activity: follower.activity }
}

#[derive(Default)]
struct Homes {
    /// By their parent.
    growths: HashMap<InstanceId, Vec<Key>>,
    /// The growths that have to look beside them again.
    unsettled: BTreeSet<Key>,
}

local!(HOMES: Homes);

fn with_homes<R>(work: impl FnOnce(&mut Homes) -> R) -> R {
    HOMES.with(|homes| work(&mut homes.borrow_mut()))
}

fn home_of(node: &Node) -> Option<InstanceId> {
    node.get_parent().map(|parent| parent.instance_id())
}

pub(super) fn move_in(growth: &Node, key: Key) {
    if let Some(home) = home_of(growth) {
        with_homes(|homes| homes.growths.entry(home).or_default().push(key));
    }
}

pub(super) fn move_out(growth: &Node, key: Key) {
    note_joined(key);
    let Some(home) = home_of(growth) else { return };
    with_homes(|homes| {
        let mut growths = homes.growths.remove(&home).unwrap_or_default();
        growths.retain(|other| *other != key);
        if !growths.is_empty() {
            homes.growths.insert(home, growths);
        }
    });
}

/// An area or stats came, went or changed.
pub(super) fn note_neighbour(node: &Node) {
    let Some(home) = home_of(node) else { return };
    with_homes(|homes| homes.unsettled.extend(homes.growths.get(&home).into_iter().flatten()));
}

pub(super) fn note_joined(growth: Key) {
    with_homes(|homes| homes.unsettled.remove(&growth));
}

/// Brings every copy up to date.
pub(super) fn refresh() {
    if HAS_CHANGED.swap(false, Ordering::Relaxed) {
        kit::each(|_: &mut PlantGrowth, _| {});
        kit::each(|_: &mut PlantAreaOfEffect, _| {});
    }
    for key in with_homes(|homes| std::mem::take(&mut homes.unsettled)) {
        let mut growth = world::with_nodes(|nodes| nodes.growths[key].clone());
        kit::edit(&mut growth, PlantGrowth::look_around);
    }
}
