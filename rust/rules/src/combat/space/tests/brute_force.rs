//! A search that knows no grid, no ticks and no sweep, and has its own formulas for distance.

use super::*;
use crate::kit::Dice;

/// A shot that comes this near to a different fate is not judged.
const DOUBT: f32 = 0.05;
const SIDE: f64 = 1500.0;

struct Body {
    convex: Convex,
    turn: Mat3,
    scale: Vec3,
    origin: Vec3,
}

impl Body {
    fn random(dice: &mut Dice, dimension: Dimension) -> Self {
        let largest = if dice.chance(0.03) { 400.0 } else { 30.0 };
        let size = point(dice, largest, dimension).abs()
            + dimension.choose(Vec3::new(1.0, 1.0, 0.0), Vec3::ONE);
        let (radius, height) = (size.x / 2.0, size.x + size.y);
        let kind = dice.whole(0, dimension.choose(4, 5));
        let convex = match kind {
            0 => Convex::Ball { radius },
            1 => Convex::Capsule { radius, height },
            2 | 3 => Convex::Cuboid { size },
            4 => Convex::Hull(Aabb::from_half_extents(Vec3::ZERO, size / 2.0).vertices().into()),
            _ => Convex::Cylinder { radius, height },
        };
        let mut factor = || dice.between(0.5, 2.0) as f32;
        let scale = if kind == 3 {
            Vec3::new(-factor(), factor(), factor())
        } else {
            Vec3::splat(factor())
        };
        let axis = dimension.choose(Vec3::Z, point(dice, 1.0, dimension).normalize());
        let turn = Mat3::from_axis_angle(axis, dice.between(0.0, 7.0) as f32);
        Self { convex, turn, scale, origin: place(dice, dimension) }
    }

    fn distance(&self, point: Vec3) -> f32 {
        let (local, scale) = (self.turn.transpose() * (point - self.origin), self.scale.abs());
        let outside = |half: Vec3| (local.abs() - half * scale).max(Vec3::ZERO).length();
        match &self.convex {
            Convex::Ball { radius } => (local.length() - radius * scale.x).max(0.0),
            Convex::Capsule { radius, height } => {
                (outside(Vec3::Y * (height / 2.0 - radius)) - radius * scale.x).max(0.0)
            }
            Convex::Cuboid { size } => outside(*size / 2.0),
            Convex::Hull(corners) => outside(corners[0].abs()),
            Convex::Cylinder { radius, height } => {
                let across = (local.x.hypot(local.z) - radius * scale.x).max(0.0);
                across.hypot((local.y.abs() - height / 2.0 * scale.y).max(0.0))
            }
            Convex::HalfSpace { .. } => unreachable!(),
        }
    }

    /// The distance along a line falls and then rises, so a ternary search finds its least.
    fn first_touch(&self, path: &Path, radius: f32) -> Option<f32> {
        let at = |distance: f32| self.distance(path.at(distance));
        let (mut low, mut high) = (0.0, path.length);
        for _ in 0..40 {
            let [a, b] = [low + (high - low) / 3.0, high - (high - low) / 3.0];
            if at(a) <= at(b) { high = b } else { low = a }
        }
        let mut touching = Some(high).filter(|high| at(*high) <= radius)?;
        let mut apart = 0.0;
        for _ in 0..30 {
            let middle = f32::midpoint(apart, touching);
            if at(middle) <= radius { touching = middle } else { apart = middle }
        }
        Some(touching)
    }
}

fn point(dice: &mut Dice, extent: f64, dimension: Dimension) -> Vec3 {
    let [x, y, z] = [(); 3].map(|()| dice.between(-extent, extent) as f32);
    Vec3::new(x, y, dimension.choose(0.0, z))
}

fn place(dice: &mut Dice, dimension: Dimension) -> Vec3 {
    point(dice, SIDE / dimension.choose(2.0, 6.0), dimension)
}

/// Whom a ball of this radius touches, in order. None if that is too close to call.
fn touched(bodies: &[Body], field: &mut Field, path: &Path, radius: f32) -> Option<Vec<Creature>> {
    let touch = |(id, body): (Creature, &Body)| Some((body.first_touch(path, radius)?, id));
    let mut touches = Vec::from_iter((0..).zip(bodies).filter_map(touch));
    touches.sort_by(|a, b| a.0.total_cmp(&b.0));
    let has_tie = touches.windows(2).any(|pair| pair[1].0 - pair[0].0 < DOUBT);
    let is_by_a_wall = |(distance, _): &(f32, _)| {
        field.any_in(&Aabb::from_half_extents(path.at(*distance), Vec3::splat(radius + 1.0)), 1)
    };
    (!has_tie && !touches.iter().any(is_by_a_wall))
        .then(|| touches.into_iter().map(|(_, id)| id).collect())
}

/// Returns how many shots were judged, and how many hits those had.
fn compare(seed: i64, dimension: Dimension) -> [usize; 2] {
    let dice = &mut Dice::new(seed);
    let bodies = Vec::from_iter((0..60).map(|_| Body::random(dice, dimension)));
    let as_piece = |(id, body): (i64, &Body)| {
        piece(body.convex.clone(), body.turn * Mat3::from_diagonal(body.scale), body.origin, id)
    };
    let pieces = Vec::from_iter((0..).zip(&bodies).map(as_piece));
    let wall = |_| {
        Aabb::from_half_extents(place(dice, dimension), point(dice, 60.0, dimension).abs() + 0.5)
    };
    let mut field = Field { walls: (0..seed % 3 * 4).map(wall).collect(), ..Field::default() };
    let mut flight = Flight::new(dimension);
    let mut shots = Vec::new();
    for _ in 0..600 {
        let (speed, ticks) = dice.pick(&[(120.0, 60), (600.0, 60), (6000.0, 10), (120_000.0, 1)]);
        let (radius, pierce) = (dice.pick(&[0.5, 4.0, 25.0]), dice.pick(&[0, 1, 99]));
        let (from, heading) = (place(dice, dimension), point(dice, 1.0, dimension).normalize());
        let seconds = f64::from(ticks) / 60.0;
        fire(
            &mut flight,
            Projectile { speed, radius, seconds, pierce, ..Projectile::default() },
            from,
            heading,
        );
        shots.push((
            Path { from, heading, length: (speed * seconds) as f32, radius: radius as f32 },
            pierce as usize,
        ));
    }
    let mut fates = vec![Fate::default(); shots.len()];
    fly(&mut flight, &pieces, &mut field, 60, &mut fates);
    assert_eq!(flight.count(), 0);
    let mut totals = [0, 0];
    for ((path, pierce), fate) in shots.into_iter().zip(fates) {
        let wall = field.first(path.from, path.at(path.length + path.radius), 1);
        let path =
            Path { length: wall.map_or(path.length, |wall| (wall - path.radius).max(0.0)), ..path };
        let slim = touched(&bodies, &mut field, &path, path.radius - DOUBT);
        let stout = touched(
            &bodies,
            &mut field,
            &Path { length: path.length + 1.0, ..path },
            path.radius + DOUBT,
        );
        let Some(mut expected) = slim.filter(|slim| Some(slim) == stout.as_ref()) else { continue };
        let flown = if wall.is_some() { Ending::Wall } else { Ending::Expired };
        let ending = if expected.len() > pierce { Ending::Hit } else { flown };
        expected.truncate(pierce + 1);
        assert_eq!(
            (&fate.struck, fate.end.unwrap().0),
            (&expected, ending),
            "seed {seed}, {path:?}"
        );
        totals = [totals[0] + 1, totals[1] + expected.len()];
    }
    totals
}

#[test]
fn a_swept_shot_hits_exactly_what_a_brute_force_search_finds() {
    for dimension in [Dimension::Flat, Dimension::Solid] {
        let totals = Vec::from_iter((0..12).map(|seed| compare(seed, dimension)));
        let [judged, hits] = [0, 1].map(|part| totals.iter().map(|each| each[part]).sum::<usize>());
        assert!(judged > 5500 && hits > 2500, "only {judged} shots with {hits} hits were judged");
    }
}

#[test]
fn a_burst_and_the_nearest_agree_with_it_too() {
    for (seed, dimension) in (0..10).zip([Dimension::Flat, Dimension::Solid].into_iter().cycle()) {
        let dice = &mut Dice::new(seed);
        let bodies = Vec::from_iter((0..80).map(|_| Body::random(dice, dimension)));
        let as_piece = |(id, body): (i64, &Body)| {
            piece(body.convex.clone(), body.turn * Mat3::from_diagonal(body.scale), body.origin, id)
        };
        let targets = targets(&Vec::from_iter((0..).zip(&bodies).map(as_piece)), 6.0, dimension);
        for _ in 0..100 {
            let (centre, radius) = (place(dice, dimension) * 2.0, dice.between(0.0, 300.0) as f32);
            let found = targets.within(centre, radius, (&mut Field::default(), 1), admit);
            assert!(found.is_sorted_by_key(|contact| contact.distance));
            for (id, body) in
                (0..).zip(&bodies).filter(|(_, body)| (body.distance(centre) - radius).abs() > 0.5)
            {
                let is_found = found.iter().any(|contact| contact.hurtbox.creature == id);
                assert_eq!(is_found, body.distance(centre) < radius, "seed {seed}");
            }
            let least = bodies.iter().map(|body| body.distance(centre)).fold(f32::MAX, f32::min);
            let (nearest, _) = targets.nearest(centre, 1e9, |_| true).unwrap();
            assert!(
                (nearest - least).abs() < DOUBT + least / 500.0,
                "seed {seed}: {nearest}, not {least}"
            );
            assert!(targets.nearest(centre, least - 1.0, |_| true).is_none() || least < 1.0);
        }
    }
}
