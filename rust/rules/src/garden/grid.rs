//! A spatial index, rebuilt for each scan: points sorted by the hash of their cell.

pub type Point = [f32; 2];

/// Positions come from 32-bit transforms; this much rounding still counts as on the edge.
const EDGE_PIXELS: f64 = 1e-3;

pub fn within(a: Point, b: Point, reach: f64) -> bool {
    let (dx, dy) = (f64::from(a[0] - b[0]), f64::from(a[1] - b[1]));
    dx * dx + dy * dy <= (reach + EDGE_PIXELS).powi(2)
}

#[derive(Default)]
pub struct Grid {
    cells_per_pixel: f64,
    /// Where each bucket begins in `entries`; one more than there are buckets.
    starts: Vec<u32>,
    entries: Vec<Entry>,
}

#[derive(Clone, Copy, Default)]
struct Entry {
    cell: [i32; 2],
    point: Point,
    index: u32,
}

impl Grid {
    /// Searches are quickest for reaches near `usual_reach`, and right for any.
    pub fn rebuild(&mut self, points: impl ExactSizeIterator<Item = Point>, usual_reach: f64) {
        self.cells_per_pixel = 0.5 / usual_reach.max(1.0);
        self.starts.clear();
        self.starts.resize((points.len() * 2).next_power_of_two() + 1, 0);
        let entry = |(index, point): (u32, Point)| Entry {
            cell: point.map(|axis| self.cell(f64::from(axis))),
            point,
            index,
        };
        let unsorted: Vec<Entry> = (0..).zip(points).map(entry).collect();
        for entry in &unsorted {
            let bucket = self.bucket(entry.cell);
            self.starts[bucket] += 1;
        }
        for bucket in 1..self.starts.len() {
            self.starts[bucket] += self.starts[bucket - 1];
        }
        self.entries.resize(unsorted.len(), Entry::default());
        for entry in unsorted {
            let bucket = self.bucket(entry.cell);
            self.starts[bucket] -= 1;
            self.entries[self.starts[bucket] as usize] = entry;
        }
    }

    /// Replaces `found` with the indices of the points in reach, in rising order.
    pub fn search(&self, centre: Point, reach: f64, found: &mut Vec<usize>) {
        found.clear();
        let corner = |offset: f64| centre.map(|axis| self.cell(f64::from(axis) + offset));
        let (low, high) = (corner(-reach - EDGE_PIXELS), corner(reach + EDGE_PIXELS));
        let span = |axis: usize| f64::from(high[axis]) - f64::from(low[axis]) + 1.0;
        let in_reach = |entry: &&Entry| within(entry.point, centre, reach);
        if span(0) * span(1) > self.entries.len() as f64 {
            found.extend(self.entries.iter().filter(in_reach).map(|entry| entry.index as usize));
        } else {
            for y in low[1]..=high[1] {
                for x in low[0]..=high[0] {
                    let bucket = self.bucket([x, y]);
                    let range = self.starts[bucket] as usize..self.starts[bucket + 1] as usize;
                    let own = self.entries[range].iter().filter(|entry| entry.cell == [x, y]);
                    found.extend(own.filter(in_reach).map(|entry| entry.index as usize));
                }
            }
        }
        found.sort_unstable();
    }

    fn cell(&self, pixels: f64) -> i32 {
        let cells = pixels * self.cells_per_pixel;
        (cells as i32).saturating_sub(i32::from(cells < 0.0))
    }

    /// Neighbours in a row share a stretch of memory.
    fn bucket(&self, [x, y]: [i32; 2]) -> usize {
        (x as usize).wrapping_add((y as usize).wrapping_mul(0x9E37_79B1)) & (self.starts.len() - 2)
    }
}
