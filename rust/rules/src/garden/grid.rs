//! A spatial index, rebuilt for each scan: points sorted by the hash of their cell.

pub type Point = [f32; 2];

/// Positions come from 32-bit transforms; this much rounding still counts as on the edge.
const EDGE_PIXELS: f64 = 1e-3;

pub fn within(a: Point, b: Point, reach: f64) -> bool {
    let (dx, dy) = (f64::from(a[0] - b[0]), f64::from(a[1] - b[1]));
    dx * dx + dy * dy <= (reach + EDGE_PIXELS).powi(2)
}

pub struct Grid {
    cells_per_pixel: f64,
    /// Where each bucket begins in `entries`; one more than there are buckets.
    starts: Vec<u32>,
    entries: Vec<Entry>,
}

#[derive(Clone, Copy, Default)]
struct Entry {
    point: Point,
    index: u32,
}

impl Grid {
    /// Searches are quickest for reaches near `usual_reach`, and right for any.
    pub fn new(points: impl ExactSizeIterator<Item = Point> + Clone, usual_reach: f64) -> Self {
        let mut grid = Self {
            cells_per_pixel: 0.5 / usual_reach.max(1.0),
            starts: vec![0; (points.len() * 2).next_power_of_two() + 1],
            entries: vec![Entry::default(); points.len()],
        };
        let buckets =
            Vec::from_iter(points.clone().map(|point| grid.bucket(grid.cell(point, 0.0))));
        for &bucket in &buckets {
            grid.starts[bucket] += 1;
        }
        let mut end = 0;
        for start in &mut grid.starts {
            end += *start;
            *start = end;
        }
        for ((index, point), bucket) in (0..).zip(points).zip(buckets) {
            grid.starts[bucket] -= 1;
            grid.entries[grid.starts[bucket] as usize] = Entry { point, index };
        }
        grid
    }

    /// Replaces `found` with the indices of the points in reach, in rising order.
    pub fn search(&self, centre: Point, reach: f64, found: &mut Vec<u32>) {
        found.clear();
        let [left, top] = self.cell(centre, -reach - EDGE_PIXELS);
        let [right, bottom] = self.cell(centre, reach + EDGE_PIXELS);
        let columns = (right.abs_diff(left) as usize).saturating_add(1);
        let rows = (bottom.abs_diff(top) as usize).saturating_add(1);
        let mut look_through = |entries: &[Entry]| {
            let in_reach = entries.iter().filter(|entry| within(entry.point, centre, reach));
            found.extend(in_reach.map(|entry| entry.index));
        };
        if columns.saturating_mul(rows) > self.entries.len() {
            look_through(&self.entries);
        } else {
            for row in top..=bottom {
                let first = self.bucket([left, row]);
                let end = first + columns;
                look_through(self.stretch(first, end.min(self.buckets())));
                if end > self.buckets() {
                    look_through(self.stretch(0, end - self.buckets()));
                }
            }
        }
        found.sort_unstable();
        // Two rows may share a bucket.
        found.dedup();
    }

    fn buckets(&self) -> usize {
        self.starts.len() - 1
    }

    fn stretch(&self, first_bucket: usize, end_bucket: usize) -> &[Entry] {
        &self.entries[self.starts[first_bucket] as usize..self.starts[end_bucket] as usize]
    }

    /// Of the point that lies `offset` further along both axes.
    fn cell(&self, point: Point, offset: f64) -> [i32; 2] {
        point.map(|pixels| {
            let cells = (f64::from(pixels) + offset) * self.cells_per_pixel;
            (cells as i32).saturating_sub(i32::from(cells < 0.0))
        })
    }

    /// Neighbours in a row have neighbouring buckets.
    fn bucket(&self, [x, y]: [i32; 2]) -> usize {
        (x as usize).wrapping_add((y as usize).wrapping_mul(0x9E37_79B1)) & (self.buckets() - 1)
    }
}
