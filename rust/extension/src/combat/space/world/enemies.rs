//! The nearest creature of another team, and where one is. A creature is as near as the edge of its
//! nearest hurtbox. One that has none is a point, where its body is.

use super::super::vectors::{self, Vector};
use super::roster;
use crate::combat::{Place, StatsHandle, creature};
use crate::kit::prelude::*;
use arcade_rules::combat::space::{
    Convex, Dimension, Frame, MAX_COORDINATE, Mat3, Piece, Shape, Sides, Targets, Vec3,
};
use godot::classes::Viewport;
use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;

/// The index of the piece that stands for a creature with no hurtbox. Its `hurtbox` is then the stats.
const BARE: i32 = -1;

pub struct Seeker {
    pub(super) point: Vec3,
    reach: f32,
    sides: Sides,
    pub(super) wall_mask: u32,
}

impl Seeker {
    /// A reach of 0 is any.
    pub fn new(point: Vec3, reach: f64, sides: Sides) -> Self {
        let furthest = 8.0 * MAX_COORDINATE;
        let reach = if reach > 0.0 { furthest.min(reach as f32) } else { furthest };
        Self { point, reach, sides, wall_mask: 0 }
    }

    pub fn in_sight_by(self, wall_mask: u32) -> Self {
        Self { wall_mask, ..self }
    }
}

pub struct Enemies {
    world: Option<InstanceId>,
    dimension: Dimension,
    /// The living, by team. So a crowd that looks for one hero does not search through itself.
    teams: Option<BTreeMap<i64, Targets>>,
    bare_count: usize,
}

impl Enemies {
    pub(super) fn new(world: Option<InstanceId>, dimension: Dimension) -> Self {
        Self { world, dimension, teams: None, bare_count: 0 }
    }

    pub(super) fn forget(&mut self) {
        self.teams = None;
    }

    /// How many had no hurtbox, as it last looked.
    pub(super) fn bare_count(&self) -> usize {
        self.bare_count
    }

    /// Where to aim: the middle of its largest hurtbox. None if it is nowhere, or out of range.
    pub fn centre_of(stats: InstanceId, dimension: Dimension) -> Option<Vec3> {
        let size = |piece: &Piece| piece.bounds.extents().length_squared();
        let largest = roster::pieces_of(stats, dimension)
            .into_iter()
            .max_by(|a, b| size(a).total_cmp(&size(b)));
        let centre = largest.map(|piece| piece.centre()).or_else(|| body_of(stats, dimension));
        centre.filter(|centre| vectors::is_in_range(*centre))
    }

    /// None if it is nowhere.
    pub fn distance_to(stats: InstanceId, from: Vec3, dimension: Dimension) -> Option<f32> {
        let points =
            roster::pieces_of(stats, dimension).into_iter().map(|piece| piece.closest(from));
        let nearest = points.map(|point| point.distance(from)).min_by(f32::total_cmp);
        nearest.or_else(|| Some(body_of(stats, dimension)?.distance(from)))
    }

    /// `admit` gets the stats, their piece, and whether that is of a hurtbox.
    pub fn nearest(
        &mut self,
        hurtboxes: &Targets,
        seeker: &Seeker,
        mut admit: impl FnMut(&StatsHandle, &Piece, bool) -> bool,
    ) -> Option<StatsHandle> {
        if self.teams.is_none() {
            self.teams = Some(self.sort_into_teams(hurtboxes));
        }
        let mut is_wanted = |piece: &Piece| {
            stats_of(piece).is_some_and(|stats| {
                stats.read(|stats| seeker.sides.include(stats))
                    && admit(&stats, piece, piece.index != BARE)
            })
        };
        let (mut reach, mut best) = (seeker.reach, None);
        for (_, team) in
            self.teams.iter().flatten().filter(|(team, _)| seeker.sides.include_team(**team))
        {
            if let Some((distance, piece)) = team.nearest(seeker.point, reach, &mut is_wanted) {
                (reach, best) = (distance, Some(piece));
            }
        }
        stats_of(best?)
    }

    fn sort_into_teams(&mut self, hurtboxes: &Targets) -> BTreeMap<i64, Targets> {
        let (mut teams, mut seen) = (BTreeMap::<i64, Vec<Piece>>::new(), Vec::new());
        let mut enlist = |stats: &StatsHandle, piece: Piece| {
            if let Some(team) = stats.with(|data| data.team_in_play()) {
                teams.entry(team).or_default().push(piece);
            }
        };
        for piece in hurtboxes.pieces() {
            let Some(stats) = roster::stats_of(piece) else { continue };
            seen.push(stats.id());
            enlist(&stats, piece.clone());
        }
        self.bare_creatures(&BTreeSet::from_iter(seen), enlist);
        let index = |(team, mut members): (i64, Vec<Piece>)| {
            let mut targets = Targets::default();
            targets.fill(|pieces| pieces.append(&mut members), 0.0, self.dimension);
            (team, targets)
        };
        teams.into_iter().map(index).collect()
    }

    fn bare_creatures(
        &mut self,
        boxed: &BTreeSet<InstanceId>,
        mut each: impl FnMut(&StatsHandle, Piece),
    ) {
        let Some(world) = self.world else { return };
        let mut is_in_world = roster::viewports_of(world, self.dimension);
        self.bare_count = 0;
        let dot = Rc::new(Shape::new([Convex::Ball { radius: 0.0 }]));
        for id in creature::all_stats().into_iter().filter(|id| !boxed.contains(id)) {
            self.bare_count += 1;
            let Some(origin) = body_of(id, self.dimension) else { continue };
            let viewport = Gd::<Node>::from_instance_id(id).get_viewport();
            let piece =
                Piece::new(&dot, Frame { basis: Mat3::IDENTITY, origin }, id.to_i64(), BARE);
            if let Some((stats, piece)) = StatsHandle::find(id).zip(piece)
                && viewport.is_some_and(|viewport| is_in_world(viewport.instance_id()))
            {
                each(&stats, piece);
            }
        }
    }

    /// For one who has no place either, as in a battle of menus. The oldest in its viewport.
    pub fn first_without_place(
        viewport: &Gd<Viewport>,
        sides: Sides,
        admit: impl Fn(&StatsHandle) -> bool,
    ) -> Option<StatsHandle> {
        let is_beside = |id: &InstanceId| {
            Place::of(*id).is_none()
                && Gd::<Node>::from_instance_id(*id).get_viewport().as_ref() == Some(viewport)
        };
        let all = creature::all_stats().into_iter().filter(is_beside).filter_map(StatsHandle::find);
        all.filter(|stats| {
            stats.with(|data| data.team_in_play()).is_some_and(|team| sides.include_team(team))
                && admit(stats)
        })
        .min_by_key(StatsHandle::id)
    }
}

fn stats_of(piece: &Piece) -> Option<StatsHandle> {
    match piece.index {
        BARE => StatsHandle::find(InstanceId::from_i64(piece.hurtbox)),
        _ => roster::stats_of(piece),
    }
}

fn body_of(stats: InstanceId, dimension: Dimension) -> Option<Vec3> {
    Some(Place::of(stats).filter(|place| place.dimension() == dimension)?.point.to_rules())
}
