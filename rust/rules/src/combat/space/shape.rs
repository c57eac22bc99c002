//! A hurtbox's shapes. Everything follows from the point of one that is closest to another point.

use super::{Aabb, MAX_COORDINATE, Mat3, Path, Vec3};
use parry3d::bounding_volume::BoundingVolume;
use parry3d::math::Pose;
use parry3d::query::PointQuery;
use parry3d::query::gjk::{self, ConstantOrigin, CsoPoint, VoronoiSimplex};
use parry3d::shape::{Ball, Capsule, Cuboid, Cylinder, SupportMap};
use parry3d::utils::point_cloud_support_point;
use std::rc::Rc;

/// Each step of a sweep at least halves the way that is left, also when it only grazes.
const MAX_STEPS: usize = 32;
/// Of a shape's size. A gap this small is a touch.
const TOLERANCE: f32 = 1e-5;

/// Round ones stand along `y`.
#[derive(Clone, Debug)]
pub enum Convex {
    Ball {
        radius: f32,
    },
    Capsule {
        radius: f32,
        height: f32,
    },
    Cylinder {
        radius: f32,
        height: f32,
    },
    Cuboid {
        size: Vec3,
    },
    /// Also a segment or a triangle.
    Hull(Box<[Vec3]>),
    /// All that is behind a plane.
    HalfSpace {
        normal: Vec3,
        distance: f32,
    },
}

impl Convex {
    fn support(&self, direction: Vec3) -> Vec3 {
        let direction = direction.try_normalize().unwrap_or(Vec3::X);
        match *self {
            Self::Ball { radius } => direction * radius,
            Self::Capsule { radius, height } => {
                capsule(radius, height).local_support_point(direction)
            }
            Self::Cylinder { radius, height } => {
                Cylinder::new(height / 2.0, radius).local_support_point(direction)
            }
            Self::Cuboid { size } => Cuboid::new(size / 2.0).local_support_point(direction),
            Self::Hull(ref points) => point_cloud_support_point(direction, points),
            Self::HalfSpace { .. } => direction * MAX_COORDINATE,
        }
    }

    /// None for one that has no formula.
    fn project(&self, point: Vec3) -> Option<Vec3> {
        let projection = match *self {
            Self::Ball { radius } => Ball::new(radius).project_local_point(point, true),
            Self::Capsule { radius, height } => {
                capsule(radius, height).project_local_point(point, true)
            }
            Self::Cylinder { radius, height } => {
                Cylinder::new(height / 2.0, radius).project_local_point(point, true)
            }
            Self::Cuboid { size } => Cuboid::new(size / 2.0).project_local_point(point, true),
            Self::Hull(_) | Self::HalfSpace { .. } => return None,
        };
        Some(projection.point)
    }

    fn bounds(&self) -> Aabb {
        let extreme =
            |sign: f32| Vec3::from(Vec3::AXES.map(|axis| self.support(axis * sign).dot(axis)));
        Aabb::new(extreme(-1.0), extreme(1.0))
    }
}

fn capsule(radius: f32, height: f32) -> Capsule {
    Capsule::new_y((height / 2.0 - radius).max(0.0), radius)
}

/// One of the engine's shapes. A concave one has many parts.
#[derive(Debug)]
pub struct Shape {
    parts: Vec<(Convex, Aabb)>,
    centre: Vec3,
    half_size: Vec3,
}

impl Shape {
    /// Leaves out a part that is empty or has no finite size.
    pub fn new(parts: impl IntoIterator<Item = Convex>) -> Self {
        let is_empty = |part: &Convex| matches!(part, Convex::Hull(points) if points.is_empty());
        let measure = |part: Convex| {
            let bounds = part.bounds();
            is_in_range(&bounds).then_some((part, bounds))
        };
        let parts =
            Vec::from_iter(parts.into_iter().filter(|part| !is_empty(part)).filter_map(measure));
        let bounds = parts.iter().map(|(_, bounds)| *bounds).reduce(|all, each| all.merged(&each));
        let bounds = bounds.unwrap_or(Aabb::new(Vec3::ZERO, Vec3::ZERO));
        Self { parts, centre: bounds.center(), half_size: bounds.half_extents() }
    }

    fn is_endless(&self) -> bool {
        matches!(self.parts[..], [(Convex::HalfSpace { .. }, _)])
    }
}

/// Not a number is out of range too.
fn is_in_range(bounds: &Aabb) -> bool {
    let limit = Vec3::splat(MAX_COORDINATE);
    bounds.mins.cmpge(-limit).all() && bounds.maxs.cmple(limit).all()
}

/// A transform. It may mirror, stretch and skew.
#[derive(Clone, Copy, Debug)]
pub struct Frame {
    pub basis: Mat3,
    pub origin: Vec3,
}

impl Frame {
    #[inline]
    fn bounds(&self, centre: Vec3, half_size: Vec3) -> Aabb {
        Aabb::from_half_extents(self.origin + self.basis * centre, self.basis.abs() * half_size)
    }

    /// The square of its scale, if that is the same in all directions.
    fn even_scale(&self) -> Option<f32> {
        let squares = self.basis.transpose() * self.basis;
        let scale = squares.x_axis.x;
        let is_even = squares.abs_diff_eq(Mat3::IDENTITY * scale, scale * TOLERANCE);
        (is_even && scale.is_normal()).then_some(scale)
    }
}

/// A shape where it is now.
#[derive(Clone, Debug)]
pub struct Piece {
    shape: Rc<Shape>,
    frame: Frame,
    pub bounds: Aabb,
    /// The host's id of its hurtbox.
    pub hurtbox: i64,
    /// Among the shapes of that.
    pub index: i32,
}

impl Piece {
    /// None for one that nothing can touch.
    #[inline]
    pub fn new(shape: &Rc<Shape>, frame: Frame, hurtbox: i64, index: i32) -> Option<Self> {
        let (bounds, is_valid) = if shape.is_endless() {
            let everywhere = Aabb::from_half_extents(Vec3::ZERO, shape.half_size);
            (everywhere, frame.origin.is_finite() && frame.basis.determinant().is_normal())
        } else {
            let bounds = frame.bounds(shape.centre, shape.half_size);
            (bounds, is_in_range(&bounds) && !shape.parts.is_empty())
        };
        is_valid.then(|| Self { shape: shape.clone(), frame, bounds, hurtbox, index })
    }

    /// Where to aim.
    pub fn centre(&self) -> Vec3 {
        self.frame.origin + self.frame.basis * self.shape.centre
    }

    /// A point inside it is its own closest.
    pub fn closest(&self, point: Vec3) -> Vec3 {
        let offset = point - self.frame.origin;
        let mut best = (f32::INFINITY, offset);
        for (part, bounds) in self.parts() {
            if offset.clamp(bounds.mins, bounds.maxs).distance_squared(offset) < best.0 {
                let closest = part.closest(offset);
                let distance = closest.distance_squared(offset);
                best = if distance < best.0 { (distance, closest) } else { best };
            }
        }
        point + (best.1 - offset)
    }

    /// How far along the path it is first touched, and at which of its points.
    pub fn sweep(&self, path: &Path) -> Option<(f32, Vec3)> {
        let mut path = Path { from: path.from - self.frame.origin, ..*path };
        let mut first = None;
        for (part, bounds) in self.parts() {
            let Some((distance, point)) = part.sweep(&path, &bounds) else { continue };
            path.length = distance;
            first = Some((distance, self.frame.origin + point));
        }
        first
    }

    /// Measured from its origin, where a float is most exact.
    fn parts(&self) -> impl Iterator<Item = (Part<'_>, Aabb)> {
        let frame = Frame { origin: Vec3::ZERO, ..self.frame };
        let (basis, even_scale) = (frame.basis, frame.even_scale());
        self.shape.parts.iter().map(move |(convex, bounds)| {
            let bounds = match convex {
                Convex::HalfSpace { .. } => *bounds,
                _ => frame.bounds(bounds.center(), bounds.half_extents()),
            };
            (Part { convex, basis, even_scale }, bounds)
        })
    }
}

struct Part<'a> {
    convex: &'a Convex,
    basis: Mat3,
    even_scale: Option<f32>,
}

impl SupportMap for Part<'_> {
    fn local_support_point(&self, direction: Vec3) -> Vec3 {
        self.basis * self.convex.support(self.basis.transpose() * direction)
    }
}

impl Part<'_> {
    fn closest(&self, point: Vec3) -> Vec3 {
        if let Convex::HalfSpace { normal, distance } = *self.convex {
            let on_plane = self.basis * normal * distance;
            let normal = (self.basis.inverse().transpose() * normal).normalize_or_zero();
            return point - normal * normal.dot(point - on_plane).max(0.0);
        }
        let by_formula = |scale: f32| {
            let local = self.basis.transpose() * point / scale;
            Some(point + self.basis * (self.convex.project(local)? - local))
        };
        self.even_scale.and_then(by_formula).unwrap_or_else(|| self.search_closest(point))
    }

    fn search_closest(&self, point: Vec3) -> Vec3 {
        let pose = Pose::from_translation(point);
        let mut simplex = VoronoiSimplex::new();
        simplex.reset(CsoPoint::from_shapes(&pose, self, &ConstantOrigin, point));
        gjk::project_origin(&pose.inverse(), self, &mut simplex).unwrap_or(point)
    }

    /// It lies wholly behind the plane through its closest point, so the ball can always go that far.
    fn sweep(&self, path: &Path, bounds: &Aabb) -> Option<(f32, Vec3)> {
        let size = match self.convex {
            Convex::HalfSpace { .. } => path.from.abs().max_element(),
            _ => bounds.maxs.max(-bounds.mins).max_element(),
        };
        let tolerance = (size + path.radius) * TOLERANCE;
        let mut distance = path.entry_into(&bounds.loosened(path.radius + tolerance))?;
        let mut centre = path.at(distance);
        for _ in 0..MAX_STEPS {
            let closest = self.closest(centre);
            let (normal, apart) = (closest - centre).normalize_and_length();
            let gap = apart - path.radius;
            if gap <= tolerance {
                return Some((distance, closest));
            }
            let step = gap / normal.dot(path.heading);
            distance += step;
            if !(step > 0.0 && distance <= path.length) {
                return None;
            }
            centre += path.heading * step;
        }
        None
    }
}
