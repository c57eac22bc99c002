//! The hurtboxes that are in play, in all worlds.

use super::reader::ShapeReader;
use super::shapes;
use crate::combat::{StatsHandle, creature};
use crate::kit::{local, prelude::*};
use arcade_rules::combat::space::{Dimension, Hurtbox, Piece, Shape};
use godot::classes::{Area2D, Area3D};
use std::cell::OnceCell;
use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;

#[derive(Default)]
struct Roster {
    /// Ids rise with creation, which gives the same order in every run.
    members: BTreeMap<i64, Member>,
    /// The stats and the hurtbox of each.
    by_creature: BTreeSet<(i64, i64)>,
    readers: [OnceCell<ShapeReader>; 2],
}

/// A hurtbox leaves the roster as it leaves the tree, so its node lives.
struct Member {
    area: Area,
    node: Gd<Node>,
    rid: Rid,
    viewport: InstanceId,
    stats: StatsHandle,
    multiplier: f64,
    /// With their RIDs, by their index in the Area.
    shapes: Vec<(u64, Option<Rc<Shape>>)>,
    shapes_revision: u64,
}

#[derive(Clone)]
pub enum Area {
    Flat(Gd<Area2D>),
    Solid(Gd<Area3D>),
}

/// The twins have the same methods, but no common class.
macro_rules! either {
    ($area:expr, $each:ident => $work:expr) => {
        match $area {
            Area::Flat($each) => $work,
            Area::Solid($each) => $work,
        }
    };
}

impl From<Gd<Area2D>> for Area {
    fn from(area: Gd<Area2D>) -> Self {
        Self::Flat(area)
    }
}

impl From<Gd<Area3D>> for Area {
    fn from(area: Gd<Area3D>) -> Self {
        Self::Solid(area)
    }
}

impl Area {
    fn dimension(&self) -> Dimension {
        if matches!(self, Self::Flat(_)) { Dimension::Flat } else { Dimension::Solid }
    }

    /// By the same switches as for a hitbox.
    fn is_open(&self, index: i32, mask: u32) -> bool {
        either!(self, area => {
            area.get_collision_layer() & mask != 0
                && area.is_monitorable()
                && !area.is_shape_owner_disabled(area.shape_find_owner(index))
        })
    }

    fn shape(&self, index: i32) -> Option<Gd<Resource>> {
        either!(self, area => {
            let owner = area.shape_find_owner(index);
            let mut places = 0..area.shape_owner_get_shape_count(owner);
            let place = places.find(|place| area.shape_owner_get_shape_index(owner, *place) == index)?;
            Some(area.shape_owner_get_shape(owner, place)?.upcast())
        })
    }
}

local!(ROSTER: Roster);

pub fn enter(area: Area, stats: StatsHandle, multiplier: f64) {
    let (node, rid) = either!(&area, area => (area.clone().upcast::<Node>(), area.get_rid()));
    let Some(viewport) = node.get_viewport().map(|viewport| viewport.instance_id()) else { return };
    let id = node.instance_id_unchecked();
    leave(id);
    creature::note_change();
    ROSTER.with(|roster| {
        let roster = &mut *roster.borrow_mut();
        roster.by_creature.insert((stats.id().to_i64(), id.to_i64()));
        let member = Member {
            area,
            node,
            rid,
            viewport,
            stats,
            multiplier,
            shapes: Vec::new(),
            shapes_revision: 0,
        };
        roster.members.insert(id.to_i64(), member);
    });
}

pub fn leave(hurtbox: InstanceId) {
    ROSTER.with(|roster| {
        let roster = &mut *roster.borrow_mut();
        if let Some(member) = roster.members.remove(&hurtbox.to_i64()) {
            roster.by_creature.remove(&(member.stats.id().to_i64(), hurtbox.to_i64()));
        }
    });
}

pub(super) fn shut_down() {
    ROSTER.with(|roster| roster.take());
}

impl Member {
    #[inline]
    fn read(
        &mut self,
        id: i64,
        readers: &[OnceCell<ShapeReader>; 2],
        revision: u64,
        pieces: &mut Vec<Piece>,
    ) {
        if std::mem::replace(&mut self.shapes_revision, revision) != revision {
            self.shapes.clear();
        }
        let dimension = self.area.dimension();
        let reader = readers[dimension as usize].get_or_init(|| ShapeReader::new(dimension));
        reader.read(&self.node, self.rid, |index, rid, frame| {
            let place = index as usize;
            if self.shapes.get(place).is_none_or(|(known, _)| *known != rid) {
                self.shapes.truncate(place);
                self.shapes.push((rid, shapes::get(rid, || self.area.shape(index))));
            }
            if let Some(piece) =
                self.shapes[place].1.as_ref().and_then(|shape| Piece::new(shape, frame, id, index))
            {
                pieces.push(piece);
            }
        });
    }
}

/// Whether a viewport shows this world. Most games have one, so it remembers the last.
pub(super) fn viewports_of(
    world: InstanceId,
    dimension: Dimension,
) -> impl FnMut(InstanceId) -> bool {
    let mut last = None;
    move |viewport| {
        let shows = || super::id_of(&Gd::try_from_instance_id(viewport).ok()?, dimension);
        last.take_if(|(known, _)| *known != viewport);
        last.get_or_insert_with(|| (viewport, shows() == Some(world))).1
    }
}

pub(super) fn read_all(world: InstanceId, dimension: Dimension, pieces: &mut Vec<Piece>) {
    let (mut is_in_world, revision) = (viewports_of(world, dimension), shapes::revision());
    ROSTER.with(|roster| {
        let Roster { members, readers, .. } = &mut *roster.borrow_mut();
        for (id, member) in members {
            if member.area.dimension() == dimension && is_in_world(member.viewport) {
                member.read(*id, readers, revision, pieces);
            }
        }
    });
}

/// One creature's, as they are now.
pub(super) fn pieces_of(stats: InstanceId, dimension: Dimension) -> Vec<Piece> {
    let (mut pieces, revision) = (Vec::new(), shapes::revision());
    ROSTER.with(|roster| {
        let Roster { members, readers, by_creature } = &mut *roster.borrow_mut();
        for (_, id) in by_creature.range((stats.to_i64(), i64::MIN)..=(stats.to_i64(), i64::MAX)) {
            let member = members.get_mut(id).filter(|member| member.area.dimension() == dimension);
            member.into_iter().for_each(|member| member.read(*id, readers, revision, &mut pieces));
        }
    });
    pieces
}

/// None if its hurtbox has left since, or its stats were freed.
pub(super) fn stats_of(piece: &Piece) -> Option<StatsHandle> {
    let stats =
        ROSTER.with(|roster| Some(roster.borrow().members.get(&piece.hurtbox)?.stats.clone()));
    stats.filter(StatsHandle::is_alive)
}

pub fn stats_and_layers(piece: &Piece) -> Option<(StatsHandle, u32)> {
    let layers = |member: &Member| either!(&member.area, area => area.get_collision_layer());
    let layers = ROSTER.with(|roster| roster.borrow().members.get(&piece.hurtbox).map(layers));
    stats_of(piece).zip(layers)
}

/// Whether this creature has a hurtbox in play.
pub fn has_any(stats: InstanceId) -> bool {
    let own = (stats.to_i64(), i64::MIN)..=(stats.to_i64(), i64::MAX);
    ROSTER.with(|roster| roster.borrow().by_creature.range(own).next().is_some())
}

/// None if it is switched off or on no layer of the mask, or if its stats are not wanted.
pub fn hurtbox(
    piece: &Piece,
    mask: u32,
    is_wanted: impl FnOnce(&StatsHandle) -> bool,
) -> Option<Hurtbox> {
    ROSTER.with(|roster| {
        let roster = roster.borrow();
        let member = roster.members.get(&piece.hurtbox).filter(|member| member.stats.is_alive())?;
        let has_shape = || {
            piece.index
                < roster.readers[member.area.dimension() as usize]
                    .get()
                    .map_or(0, |reader| reader.count(member.rid))
        };
        let is_target =
            is_wanted(&member.stats) && has_shape() && member.area.is_open(piece.index, mask);
        let creature = member.stats.id().to_i64();
        is_target.then_some(Hurtbox { id: piece.hurtbox, creature, multiplier: member.multiplier })
    })
}
