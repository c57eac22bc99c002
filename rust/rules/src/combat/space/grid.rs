//! Finds the boxes near a place. Cells are hashed, so that it takes no more room in a large world.

use super::{Aabb, Dimension};
use parry3d::math::Vec3A;
use std::ops::ControlFlow;

/// A box on more cells is on a list that every search reads.
const MAX_CELLS_A_BOX: u64 = 256;
/// So few bits are then set that most shots are done after one look.
const BITS_A_BOX: usize = 128;
const BITS_A_BUCKET: usize = 16;
const SIZE_SAMPLES: usize = 15;

type Cell = [u32; 3];

pub struct Grid {
    boxes: Vec<Aabb>,
    /// Each box is listed this far around itself.
    margin: f32,
    cell_size: f32,
    cells_a_unit: Vec3A,
    /// What is left of a hash after this shift is a bit's number.
    shift: u32,
    is_taken: Vec<u64>,
    /// The first link of each bucket, counted from 1.
    buckets: Vec<u32>,
    links: Vec<Link>,
    large: Vec<u32>,
}

struct Link {
    item: u32,
    next: u32,
}

impl Default for Grid {
    fn default() -> Self {
        Self {
            boxes: Vec::new(),
            margin: 0.0,
            cell_size: 1.0,
            cells_a_unit: Vec3A::ZERO,
            shift: u32::BITS - 1,
            is_taken: vec![0],
            buckets: vec![0],
            links: Vec::new(),
            large: Vec::new(),
        }
    }
}

impl Grid {
    /// `reach` is how far around a point most searches will look.
    pub fn fill(&mut self, boxes: impl Iterator<Item = Aabb>, reach: f32, dimension: Dimension) {
        self.boxes.clear();
        self.boxes.extend(boxes);
        let size = self.usual_size();
        // A little more, or rounding would put some shots on two cells.
        self.margin = (reach * 1.01).min(4.0 * size);
        self.cell_size = ((size + 2.0 * self.margin) * dimension.choose(1.0, 1.5)).max(1e-3);
        self.cells_a_unit = Vec3A::new(1.0, 1.0, dimension.choose(0.0, 1.0)) / self.cell_size;
        let bits = (self.boxes.len().max(1) * BITS_A_BOX).next_power_of_two();
        self.shift = u32::BITS - bits.ilog2();
        reset(&mut self.is_taken, bits / 64);
        reset(&mut self.buckets, bits / BITS_A_BUCKET);
        self.links.clear();
        self.large.clear();
        (0..self.boxes.len() as u32).for_each(|item| self.list(item));
    }

    pub(super) fn cell_size(&self) -> f32 {
        self.cell_size
    }

    /// False may be wrong, and true never is.
    #[inline]
    pub(super) fn is_empty_around(&self, point: Vec3A, reach: f32) -> bool {
        let bit = self.bit(self.cell(point));
        // No `&&`, since a branch that cannot be foreseen costs more than all of this.
        (reach <= self.margin)
            & self.large.is_empty()
            & (self.is_taken[bit / 64] >> (bit % 64) & 1 == 0)
    }

    /// Whether any box touches the area.
    #[inline]
    pub(super) fn touches(&self, area: &Aabb) -> bool {
        self.visit(area, |_| ControlFlow::Break(())).is_break()
    }

    /// Those that touch the area, in the order in which they were given.
    pub(super) fn find(&self, area: &Aabb, found: &mut Vec<u32>) {
        found.clear();
        _ = self.visit(area, |item| {
            found.push(item);
            ControlFlow::Continue(())
        });
        if found.len() > 1 {
            found.sort_unstable();
            found.dedup();
        }
    }

    /// It may come to one more than once.
    #[inline]
    fn visit(&self, area: &Aabb, mut work: impl FnMut(u32) -> ControlFlow<()>) -> ControlFlow<()> {
        let [low, high] = [area.mins, area.maxs].map(Vec3A::from);
        let mut test = |item: u32| {
            let each = &self.boxes[item as usize];
            let touches = (low.cmple(each.maxs.into()) & high.cmpge(each.mins.into())).all();
            if touches { work(item) } else { ControlFlow::Continue(()) }
        };
        let centre = (low + high) * 0.5;
        let (first, last, count) =
            self.span((low + self.margin).min(centre), (high - self.margin).max(centre));
        if count > self.boxes.len() as u64 {
            return (0..self.boxes.len() as u32).try_for_each(test);
        }
        self.large.iter().copied().try_for_each(&mut test)?;
        each_cell(first, last, |cell| {
            let mut next = self.buckets[self.bit(cell) / BITS_A_BUCKET];
            while let Some(link) = self.links.get((next as usize).wrapping_sub(1)) {
                test(link.item)?;
                next = link.next;
            }
            ControlFlow::Continue(())
        })
    }

    /// Three in four are no larger.
    fn usual_size(&self) -> f32 {
        let samples = self.boxes.iter().step_by(self.boxes.len() / SIZE_SAMPLES + 1);
        let mut sizes = Vec::from_iter(samples.map(|each| each.extents().max_element()));
        sizes.sort_unstable_by(f32::total_cmp);
        sizes.get(sizes.len() * 3 / 4).copied().unwrap_or(1.0)
    }

    fn list(&mut self, item: u32) {
        let [low, high] =
            [self.boxes[item as usize].mins, self.boxes[item as usize].maxs].map(Vec3A::from);
        let (first, last, count) = self.span(low - self.margin, high + self.margin);
        if count > MAX_CELLS_A_BOX {
            return self.large.push(item);
        }
        _ = each_cell(first, last, |cell| {
            let bit = self.bit(cell);
            self.is_taken[bit / 64] |= 1 << (bit % 64);
            let newest = &mut self.buckets[bit / BITS_A_BUCKET];
            self.links.push(Link { item, next: *newest });
            *newest = self.links.len() as u32;
            ControlFlow::Continue(())
        });
    }

    /// The first and the last cell, and how many there are.
    #[inline]
    fn span(&self, low: Vec3A, high: Vec3A) -> (Cell, Cell, u64) {
        let (first, last) = (self.cell(low), self.cell(high));
        let along = |axis: usize| u64::from(last[axis].saturating_sub(first[axis])) + 1;
        (first, last, (along(0) * along(1)).saturating_mul(along(2)))
    }

    /// At this size a float has no fraction, so its bits count cells. That is much faster than `floor`.
    #[inline]
    fn cell(&self, point: Vec3A) -> Cell {
        const WHOLE: f32 = 12_582_912.0;
        let limit = Vec3A::splat(4_000_000.0);
        ((point * self.cells_a_unit).max(-limit).min(limit) + WHOLE).to_array().map(f32::to_bits)
    }

    #[inline]
    fn bit(&self, [x, y, z]: Cell) -> usize {
        let [x, y, z] =
            [x.wrapping_mul(0xD1B5_4A33), y.wrapping_mul(0xABC9_8389), z.wrapping_mul(0x8CB9_2BA7)];
        (x.wrapping_add(y).wrapping_add(z) >> self.shift) as usize
    }
}

fn reset<T: Clone + Default>(list: &mut Vec<T>, length: usize) {
    list.clear();
    list.resize(length, T::default());
}

#[inline]
fn each_cell(
    first: Cell,
    last: Cell,
    mut work: impl FnMut(Cell) -> ControlFlow<()>,
) -> ControlFlow<()> {
    for z in first[2]..last[2] + 1 {
        for y in first[1]..last[1] + 1 {
            for x in first[0]..last[0] + 1 {
                work([x, y, z])?;
            }
        }
    }
    ControlFlow::Continue(())
}
