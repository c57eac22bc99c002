//! The shapes of a world's hurtboxes at one moment, and what a line or a ball finds among them.

use super::grid::Grid;
use super::{Aabb, Creature, Dimension, Piece, Vec3, Walls};
use parry3d::bounding_volume::BoundingVolume;
use std::cmp::Ordering;

/// Of a length. A hurtbox whose edge is that of a wall must not be behind it by a rounding error.
const SKIN: f32 = 0.01;

/// A ball's way along a line.
#[derive(Clone, Copy, Debug)]
pub struct Path {
    pub from: Vec3,
    /// Its length is 1.
    pub heading: Vec3,
    pub length: f32,
    pub radius: f32,
}

impl Path {
    pub fn at(&self, distance: f32) -> Vec3 {
        self.from + self.heading * distance
    }

    #[inline]
    pub(super) fn bounds(&self) -> Aabb {
        let to = self.at(self.length);
        Aabb::new(self.from.min(to) - self.radius, self.from.max(to) + self.radius)
    }

    /// How far along its centre line the box begins.
    pub(super) fn entry_into(&self, bounds: &Aabb) -> Option<f32> {
        let (mut entry, mut exit) = (0.0_f32, self.length);
        for axis in 0..3 {
            let [low, high] =
                [bounds.mins[axis], bounds.maxs[axis]].map(|side| side - self.from[axis]);
            if self.heading[axis] != 0.0 {
                let [a, b] = [low, high].map(|side| side / self.heading[axis]);
                (entry, exit) = (entry.max(a.min(b)), exit.min(a.max(b)));
            } else if low > 0.0 || high < 0.0 {
                return None;
            }
        }
        (entry <= exit).then_some(entry)
    }
}

/// One that can be hit.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Hurtbox {
    pub id: i64,
    pub creature: Creature,
    pub multiplier: f64,
}

#[derive(Clone, Copy, Debug)]
pub struct Contact {
    pub hurtbox: Hurtbox,
    /// Along the path, or from the centre of a burst.
    pub distance: f32,
    /// On the hurtbox.
    pub point: Vec3,
    /// Of the hurtbox's shape.
    pub centre: Vec3,
}

impl Contact {
    /// Of those that are touched at once, the more tender comes first, and then the nearer.
    fn compare(&self, other: &Self, origin: Vec3) -> Ordering {
        let [own, others] = [self, other].map(|each| each.centre.distance_squared(origin));
        let by_multiplier = other.hurtbox.multiplier.total_cmp(&self.hurtbox.multiplier);
        let is_one_creature = self.hurtbox.creature == other.hurtbox.creature;
        let by_distance = self.distance.total_cmp(&other.distance);
        by_distance
            .then(if is_one_creature { by_multiplier } else { Ordering::Equal })
            .then(own.total_cmp(&others))
    }
}

#[derive(Default)]
pub struct Targets {
    pieces: Vec<Piece>,
    pub(super) grid: Grid,
}

impl Targets {
    /// `reach` is how far around itself a shot gets in one tick. It changes only the speed of a search.
    pub fn fill(&mut self, read: impl FnOnce(&mut Vec<Piece>), reach: f32, dimension: Dimension) {
        self.pieces.clear();
        read(&mut self.pieces);
        self.grid.fill(self.pieces.iter().map(|piece| piece.bounds), reach, dimension);
    }

    pub fn pieces(&self) -> &[Piece] {
        &self.pieces
    }

    /// The creatures on a path, each by the hurtbox that is touched first. The nearest first.
    pub fn along(&self, path: &Path, admit: impl FnMut(&Piece) -> Option<Hurtbox>) -> Vec<Contact> {
        let mut contacts = self.contacts(&path.bounds(), |piece| piece.sweep(path), admit);
        keep_one_each(&mut contacts, |a, b| a.compare(b, path.from), path.from);
        contacts
    }

    /// Those on a line before the first wall, and the distance to that.
    pub fn on_ray(
        &self,
        ray: &Path,
        wall: Option<f32>,
        admit: impl FnMut(&Piece) -> Option<Hurtbox>,
    ) -> Vec<Contact> {
        let length = wall.map_or(ray.length, |wall| wall + SKIN);
        self.along(&Path { length, ..*ray }, admit)
    }

    /// The creatures in a ball that no wall hides, each by its hurtbox with the highest multiplier. The nearest first.
    pub fn within(
        &self,
        centre: Vec3,
        radius: f32,
        (walls, wall_mask): (&mut impl Walls, u32),
        admit: impl FnMut(&Piece) -> Option<Hurtbox>,
    ) -> Vec<Contact> {
        let touch = |piece: &Piece| {
            let point = piece.closest(centre);
            Some((point.distance(centre), point)).filter(|(distance, _)| *distance <= radius)
        };
        let mut contacts =
            self.contacts(&Aabb::from_half_extents(centre, Vec3::splat(radius)), touch, admit);
        contacts.retain(|contact| {
            [contact.point, contact.centre]
                .into_iter()
                .any(|end| is_in_sight(walls, centre, end, wall_mask))
        });
        let by_multiplier =
            |a: &Contact, b: &Contact| b.hurtbox.multiplier.total_cmp(&a.hurtbox.multiplier);
        keep_one_each(&mut contacts, |a, b| by_multiplier(a, b).then(a.compare(b, centre)), centre);
        contacts
    }

    /// With the distance to its edge. It looks close by first.
    pub fn nearest(
        &self,
        point: Vec3,
        reach: f32,
        mut admit: impl FnMut(&Piece) -> bool,
    ) -> Option<(f32, &Piece)> {
        let (mut radius, mut found) = (self.grid.cell_size(), Vec::new());
        loop {
            radius = if self.pieces.len() > 8 { radius.min(reach) } else { reach };
            self.grid.find(&Aabb::from_half_extents(point, Vec3::splat(radius)), &mut found);
            let is_last = radius >= reach || found.len() == self.pieces.len();
            let mut limit = if is_last { reach } else { radius };
            let mut best = None;
            for piece in found.iter().map(|index| &self.pieces[*index as usize]) {
                if point.clamp(piece.bounds.mins, piece.bounds.maxs).distance(point) > limit {
                    continue;
                }
                let distance = piece.closest(point).distance(point);
                if (distance < limit || (distance == limit && best.is_none())) && admit(piece) {
                    (limit, best) = (distance, Some((distance, piece)));
                }
            }
            if is_last || best.is_some() {
                return best;
            }
            radius *= 4.0;
        }
    }

    fn contacts(
        &self,
        area: &Aabb,
        touch: impl Fn(&Piece) -> Option<(f32, Vec3)>,
        mut admit: impl FnMut(&Piece) -> Option<Hurtbox>,
    ) -> Vec<Contact> {
        let mut found = Vec::new();
        self.grid.find(&area.loosened(SKIN), &mut found);
        let contact = |index: u32| {
            let piece = &self.pieces[index as usize];
            let (distance, point) = touch(piece)?;
            Some(Contact { hurtbox: admit(piece)?, distance, point, centre: piece.centre() })
        };
        found.into_iter().filter_map(contact).collect()
    }
}

/// Either end may lie on a wall.
pub fn is_in_sight(walls: &mut impl Walls, from: Vec3, to: Vec3, mask: u32) -> bool {
    let [from, to] = [from.lerp(to, SKIN), to.lerp(from, SKIN)];
    mask == 0 || from == to || walls.first(from, to, mask).is_none()
}

/// Keeps the first of each creature by `rank`, and puts the nearest first.
fn keep_one_each(
    contacts: &mut Vec<Contact>,
    rank: impl Fn(&Contact, &Contact) -> Ordering,
    origin: Vec3,
) {
    if contacts.len() > 1 {
        contacts
            .sort_by(|a, b| a.hurtbox.creature.cmp(&b.hurtbox.creature).then_with(|| rank(a, b)));
        contacts.dedup_by_key(|contact| contact.hurtbox.creature);
        contacts.sort_by(|a, b| a.compare(b, origin));
    }
}
