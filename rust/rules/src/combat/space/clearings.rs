//! Which shots are nowhere near a wall in this tick. The engine is asked about an area at a time,
//! since a ray for each shot costs many times as much as all the rest. No result depends on this.

use super::shot::Shot;
use super::{Aabb, Grid, Vec3};
use parry3d::bounding_volume::BoundingVolume;
use parry3d::math::Vec3A;

/// For fewer, rays are cheaper than a question about their area.
const MIN_SHOTS: usize = 32;
const TICKS_A_PLAN: u32 = 30;
/// The ways to cut up the shots' area, as cells along each of its two longest sides.
const CUTS: [usize; 3] = [1, 4, 12];

pub trait Walls {
    /// The distance to the first one on a line; 0 if it starts in one.
    fn first(&mut self, from: Vec3, to: Vec3, mask: u32) -> Option<f32>;

    /// It may leave out those that are `known`.
    fn any_in(&mut self, area: &Aabb, mask: u32) -> bool;

    /// Boxes around walls that stand still. `reach` is that of the shots.
    fn known(&mut self, _reach: f32) -> Option<&Grid> {
        None
    }

    /// Whether so much is there that `any_in` may miss a wall.
    fn is_crowded(&mut self, area: &Aabb) -> bool;
}

#[derive(Default)]
pub(super) struct Clearings {
    plan: Option<Plan>,
}

struct Plan {
    area: Aabb,
    cuts: usize,
    /// From a place in the area to its column and its row.
    to_cell: [Vec3A; 2],
    cells: Vec<Cell>,
    ticks_left: u32,
}

#[derive(Clone)]
struct Cell {
    /// It had no wall and no crowd when the plan was made. In any other, each shot has its ray.
    is_promising: bool,
    is_clear: bool,
    shots: usize,
    low: Vec3A,
    high: Vec3A,
}

impl Cell {
    const EMPTY: Self = Self {
        is_promising: false,
        is_clear: false,
        shots: 0,
        low: Vec3A::INFINITY,
        high: Vec3A::NEG_INFINITY,
    };

    #[inline]
    fn add(&mut self, shot: &Shot) {
        let from = Vec3A::from(shot.position);
        let to = from + Vec3A::from(shot.heading) * shot.step;
        self.low = self.low.min(from.min(to) - shot.radius);
        self.high = self.high.max(from.max(to) + shot.radius);
        self.shots += 1;
    }

    fn around(shots: &[Shot]) -> Self {
        let mut cell = Self::EMPTY;
        shots.iter().for_each(|shot| cell.add(shot));
        cell
    }

    fn paths(&self) -> Aabb {
        Aabb::new(self.low.into(), self.high.into())
    }
}

impl Clearings {
    /// Before the shots move. Returns whether all of them are clear.
    pub fn survey(&mut self, shots: &[Shot], walls: &mut impl Walls, mask: u32) -> bool {
        if shots.len() < MIN_SHOTS || mask == 0 {
            self.plan = None;
            return mask == 0;
        }
        let plan = self.plan.take().and_then(|plan| plan.renewed(shots));
        let plan = self.plan.insert(plan.unwrap_or_else(|| Plan::best(shots, walls, mask)));
        for cell in &mut plan.cells {
            cell.is_clear =
                cell.is_promising && cell.shots > 0 && !walls.any_in(&cell.paths(), mask);
        }
        plan.cells.iter().all(|cell| cell.is_clear || cell.shots == 0)
    }

    #[inline]
    pub fn holds(&self, shot: &Shot) -> bool {
        self.plan.as_ref().is_some_and(|plan| plan.cells[plan.cell_of(shot)].is_clear)
    }
}

impl Plan {
    /// The first with which most shots need no ray.
    fn best(shots: &[Shot], walls: &mut impl Walls, mask: u32) -> Self {
        let paths = Cell::around(shots).paths();
        let area = paths.loosened(paths.extents().max_element() / 8.0);
        let is_crowded = walls.is_crowded(&area);
        let mut plan = Self::cut(area, 1, shots);
        for cuts in CUTS.into_iter().filter(|cuts| cuts * cuts * MIN_SHOTS <= shots.len()) {
            plan = Self::cut(area, cuts, shots);
            for cell in plan.cells.iter_mut().filter(|cell| cell.shots >= MIN_SHOTS / 4) {
                let around =
                    cell.paths().loosened(area.extents().max_element() / cuts as f32 / 8.0);
                let may_hide_a_wall =
                    |walls: &mut _| is_crowded && (cuts == 1 || Walls::is_crowded(walls, &around));
                cell.is_promising = !walls.any_in(&cell.paths(), mask) && !may_hide_a_wall(walls);
            }
            let promising = plan.cells.iter().filter(|cell| cell.is_promising);
            if promising.map(|cell| cell.shots).sum::<usize>() * 10 >= shots.len() * 9 {
                break;
            }
        }
        plan
    }

    fn cut(area: Aabb, cuts: usize, shots: &[Shot]) -> Self {
        let size = area.extents();
        let mut axes = [0, 1, 2];
        axes.sort_by(|a, b| size[*b].total_cmp(&size[*a]));
        let to_cell = [axes[0], axes[1]].map(|axis| Vec3A::AXES[axis] * (cuts as f32 / size[axis]));
        let cells = vec![Cell::EMPTY; cuts * cuts];
        let mut plan = Self { area, cuts, to_cell, cells, ticks_left: TICKS_A_PLAN };
        plan.measure(shots);
        plan
    }

    /// None once it is too old, or shots have left its area.
    fn renewed(mut self, shots: &[Shot]) -> Option<Self> {
        self.ticks_left = self.ticks_left.checked_sub(1)?;
        if !self.cells.iter().any(|cell| cell.is_promising) {
            return Some(self);
        }
        self.measure(shots);
        let fits = |cell: &Cell| cell.shots == 0 || self.area.contains(&cell.paths());
        self.cells.iter().all(fits).then_some(self)
    }

    fn measure(&mut self, shots: &[Shot]) {
        if let [only] = &mut self.cells[..] {
            *only = Cell { is_promising: only.is_promising, ..Cell::around(shots) };
            return;
        }
        for cell in &mut self.cells {
            *cell = Cell { is_promising: cell.is_promising, ..Cell::EMPTY };
        }
        for shot in shots {
            let cell = self.cell_of(shot);
            self.cells[cell].add(shot);
        }
    }

    #[inline]
    fn cell_of(&self, shot: &Shot) -> usize {
        let place = Vec3A::from(shot.position - self.area.mins);
        let [column, row] =
            self.to_cell.map(|axis| (place.dot(axis) as u32 as usize).min(self.cuts - 1));
        row * self.cuts + column
    }
}
